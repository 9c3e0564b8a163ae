/** First to N, and who plays the next set. */
import type { Lobby, MatchResult } from '#contracts/lobby.ts';

export function countResult(
  lobby: Lobby,
  players: MatchResult['players'],
  winner: MatchResult['winner'],
): Pick<MatchResult, 'wins' | 'isSetOver'> {
  const winsOf = (side: 0 | 1): number =>
    (lobby.wins[players[side].id] ?? 0) + Number(winner === side);
  const wins: [number, number] = [winsOf(0), winsOf(1)];
  const isSetOver = Math.max(...wins) >= lobby.rules.firstTo;
  lobby.wins = isSetOver ? {} : { [players[0].id]: wins[0], [players[1].id]: wins[1] };
  if (isSetOver) {
    const [won, lost] = winner === 0 ? players : [players[1], players[0]];
    for (const member of lobby.members) {
      if (member.id === won.id) member.streak++;
      if (member.id === lost.id) member.streak = 0;
    }
    if (!lobby.rules.winnerStays) toTheBack(lobby, won.id);
    toTheBack(lobby, lost.id);
  }
  return { wins, isSetOver };
}

function toTheBack(lobby: Lobby, id: string): void {
  lobby.members.sort((one, other) => Number(one.id === id) - Number(other.id === id));
}

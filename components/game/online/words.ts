/** How online play names things, and what it says when something goes wrong. */
import { LONGEST_DROP_MS, type Lobby, type MatchResult } from '#contracts/lobby.ts';
import type { Activity } from '#contracts/online-messages.ts';
import type { LineStatus, Stoppage } from '#game/client/index.ts';

export const ACTIVITY_NAMES: Readonly<Record<Activity, string>> = {
  menu: 'In the menu',
  lobby: 'In a lobby',
  match: 'In a match',
};

export const ROUTE_NAMES: Readonly<Record<NonNullable<LineStatus['route']>, string>> = {
  direct: 'Direct',
  turn: 'Via TURN',
  livekit: 'Via LiveKit',
  relay: 'Via the site',
};

export interface Explanation {
  readonly title: string;
  readonly text: string;
}

export const STOPPAGES: Readonly<Record<Stoppage, Explanation>> = {
  stale: {
    title: 'The game has been updated',
    text: 'This tab has older rules than the site, and both players need the same. Reload it to play online.',
  },
  replaced: {
    title: 'You are online in another tab',
    text: 'A copy of this tab has taken your place. Carry on there, or take it back here.',
  },
  full: {
    title: 'The site is full',
    text: 'Too many people are online, or too many from your network. Close other tabs of the game, or try again soon.',
  },
  unreachable: {
    title: 'Could not reach the lobbies',
    text: 'The page loaded, but its connection to the site did not open. Check your network. If the site is behind a proxy, that must pass WebSockets on.',
  },
  lost: {
    title: 'The connection was lost',
    text: 'The site has not answered for a while. Check your network, and try again.',
  },
};

export function explain(result: MatchResult): Explanation {
  const { how, players, winner, culprit, isSetOver } = result;
  const who = players[culprit ?? 0].name;
  const victor = winner === 0 || winner === 1 ? players[winner].name : null;
  const won = victor === null ? 'Draw' : `${victor} ${isSetOver ? 'takes the set' : 'wins'}`;
  const off = 'No match';
  switch (how) {
    case 'fought':
      return { title: won, text: '' };
    case 'conceded':
      return { title: won, text: `${who} gave up.` };
    case 'forfeit':
      return { title: won, text: `${who} was cut off for over ${LONGEST_DROP_MS / 1000} seconds.` };
    case 'desync':
      return {
        title: 'Out of step',
        text: 'The two games stopped agreeing, so this one doesn’t count. That is a fault in the game: a report from each player helps to find it.',
      };
    case 'no-link':
      return {
        title: off,
        text: 'The link between the two players failed: nothing got through, directly or by way of the site. Try again, or from another network.',
      };
    case 'not-loaded':
      return {
        title: off,
        text: `The arena didn’t load for ${who}. Keep the tab in front and try again, or pick another arena.`,
      };
    case 'cancelled':
      return { title: off, text: `${culprit === null ? 'The players' : who} left the match.` };
    case 'other-terms':
      return {
        title: off,
        text: 'The two games loaded different versions of the arena or the fighters. Both players should reload the page.',
      };
  }
}

export function rulesOf({ rules }: Lobby): string {
  const { firstTo, roundsToWin, roundSeconds, winnerStays } = rules;
  return [
    `First to ${firstTo}`,
    roundsToWin === 1 ? 'One round' : `${roundsToWin} rounds to win`,
    roundSeconds === null ? 'No time limit' : `${roundSeconds} seconds`,
    winnerStays ? 'Winner stays' : 'Taking turns',
  ].join(' · ');
}

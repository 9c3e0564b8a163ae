/** What follows from any change to a lobby, and from time alone. */
import { type Lobby, seatedIn, sideIn } from '#contracts/lobby.ts';
import { announce, judge } from './matches.ts';
import { dismiss } from './members.ts';

/** Long enough to reload the page, or to change networks. */
const LONGEST_ABSENCE_MS = 30_000;
/** With others in the queue, a player who keeps the opponent waiting for this long gives way. */
const LONGEST_DITHER_MS = 60_000;

/** Call it after every change. */
export function moveOn(lobby: Lobby, now: number): void {
  if (lobby.match) return;
  const seated = seatedIn(lobby);
  for (const member of lobby.members) member.isReady &&= seated.includes(member);
  if (Object.keys(lobby.wins).some((id) => !seated.some((it) => it.id === id))) lobby.wins = {};

  const [first, second] = seated;
  const ready = seated.filter(({ isReady, awaySince }) => isReady && awaySince === null);
  const hasQueue = lobby.members.filter(({ wantsToPlay }) => wantsToPlay).length > 2;
  lobby.waitingSince = hasQueue && ready.length === 1 ? (lobby.waitingSince ?? now) : null;
  if (first && second && ready.length === 2) announce(lobby, first, second, now);
}

export function passTime(lobby: Lobby, present: ReadonlySet<string>, now: number): void {
  for (const member of lobby.members) {
    member.awaySince = present.has(member.id) ? null : (member.awaySince ?? now);
  }
  judge(lobby, now);
  for (const { id, awaySince } of lobby.members) {
    // A player on a direct link may be fighting on, without the site.
    if (sideIn(lobby.match, id) !== null) continue;
    if (awaySince !== null && now - awaySince > LONGEST_ABSENCE_MS) dismiss(lobby, id, now);
  }
  if (lobby.waitingSince !== null && now - lobby.waitingSince > LONGEST_DITHER_MS) {
    for (const member of seatedIn(lobby)) member.wantsToPlay = member.isReady;
    lobby.waitingSince = null;
  }
  moveOn(lobby, now);
}

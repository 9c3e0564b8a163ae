/** What follows from any change to a lobby, and from time alone. */
import { seatedIn, sideIn } from '#contracts/lobby.ts';
import type { StoredLobby } from '#contracts/stored-lobby.ts';
import { settleLoans } from './loans.ts';
import { announce, judge } from './matches.ts';
import { dismiss } from './members.ts';

/** Long enough to reload the page, or to change networks. */
export const LONGEST_ABSENCE_MS = 30_000;
/** A player who keeps a queue or a stranger waiting for this long gives way. */
const LONGEST_DITHER_MS = 60_000;

/** Call it after every change. */
export function moveOn(lobby: StoredLobby, now: number): void {
  settleLoans(lobby);
  if (lobby.match) return;
  const seated = seatedIn(lobby);
  for (const member of lobby.members) member.isReady &&= seated.includes(member);
  const [first, second] = seated;
  if (!first || !second) {
    lobby.delay = null;
    return;
  }
  // Only another pair ends a set: standing up and sitting down again does not.
  if (!(first.id in lobby.wins && second.id in lobby.wins)) lobby.wins = {};

  const ready = seated.filter(({ isReady, awaySince }) => isReady && awaySince === null).length;
  const hasQueue = lobby.members.filter(({ wantsToPlay }) => wantsToPlay).length > 2;
  const pair = `${first.id} ${second.id}`;
  if (ready === 2 || !(hasQueue || (lobby.rules.isPublic && ready === 1))) lobby.delay = null;
  else if (lobby.delay?.pair !== pair) lobby.delay = { pair, since: now };
  if (ready === 2) announce(lobby, first, second, now);
}

export function passTime(lobby: StoredLobby, present: ReadonlySet<string>, now: number): void {
  for (const member of lobby.members) {
    member.awaySince = present.has(member.id) ? null : (member.awaySince ?? now);
  }
  judge(lobby, now);
  for (const { id, awaySince } of lobby.members) {
    // A player on a direct link may be fighting on, without the site.
    if (sideIn(lobby.match, id) !== null) continue;
    if (awaySince !== null && now - awaySince > LONGEST_ABSENCE_MS) dismiss(lobby, id, now);
  }
  if (lobby.delay && now - lobby.delay.since > LONGEST_DITHER_MS) {
    for (const member of seatedIn(lobby)) member.wantsToPlay = member.isReady;
  }
  moveOn(lobby, now);
}

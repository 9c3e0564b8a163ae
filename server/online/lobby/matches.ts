/** A lobby's matches: how one begins, and how the players' reports decide it. */
import {
  LONGEST_DROP_MS,
  type Lobby,
  type LobbyMatch,
  type MatchResult,
  type Member,
  type Report,
  sideIn,
  withSides,
} from '#contracts/lobby.ts';
import { countResult } from './sets.ts';

/** Without any progress. A slow computer takes long over its first frame. */
const LONGEST_LOAD_MS = 90_000;
/** How long one player's word waits for the other's, while both can be reached. */
const PATIENCE_MS = { silence: 5000, fought: 15_000 } as const;
/** With neither player in reach for this long, nobody will ever report. */
const DESERTED_MS = 45_000;

const SIDES = [0, 1] as const;
type Side = (typeof SIDES)[number];
type Verdict = Pick<MatchResult, 'how'> & Partial<Pick<MatchResult, 'winner' | 'culprit'>>;

const other = (side: Side): Side => (side === 0 ? 1 : 0);

export function announce(lobby: Lobby, first: Member, second: Member, now: number): void {
  const contender = ({ id, name, fighter, skin, side }: Member) => ({
    id,
    name,
    fighter,
    skin,
    side,
  });
  const [left, right] = withSides(first, second);
  lobby.match = {
    number: (lobby.last?.number ?? 0) + 1,
    players: [contender(left), contender(right)],
    hidesAddresses: first.hidesAddress || second.hidesAddress,
    hasBegun: false,
    since: now,
    terms: [null, null],
    reports: [null, null],
  };
}

export function takeTerms(lobby: Lobby, id: string, terms: string, now: number): void {
  const { match } = lobby;
  const side = sideIn(match, id);
  if (!match || side === null || match.terms[side] !== null) return;
  match.terms[side] = terms;
  match.since = now;
  const theirs = match.terms[other(side)];
  if (theirs === terms) match.hasBegun = true;
  else if (theirs !== null) end(lobby, match, { how: 'other-terms' });
}

export function takeReport(lobby: Lobby, id: string, report: Report, now: number): void {
  const { match } = lobby;
  const side = sideIn(match, id);
  if (!match || side === null) return;
  const earlier = match.reports[side];
  // Whoever has seen the end may leave, and keeps the result.
  if (earlier?.report.how === 'fought' && report.how === 'conceded') {
    const { winner } = earlier.report;
    const opponent = lobby.members.find((it) => it.id === match.players[other(side)].id);
    const isBorneOut = winner !== side || opponent?.awaySince !== null;
    end(lobby, match, isBorneOut ? { how: 'fought', winner } : { how: 'cancelled', culprit: side });
    return;
  }
  if (report.how === 'resumed') {
    if (earlier?.report.how === 'silence') match.reports[side] = null;
  } else if (earlier?.report.how !== report.how) match.reports[side] = { report, at: now };
  judge(lobby, now);
}

/** Ends the match, if the reports and the time that has passed say how. */
export function judge(lobby: Lobby, now: number): void {
  const { match, members } = lobby;
  if (!match) return;
  const awayFor = (side: Side): number | null => {
    const since = members.find(({ id }) => id === match.players[side].id)?.awaySince ?? null;
    return since === null ? null : now - since;
  };
  const verdict = (match.hasBegun ? onFight : onLoading)(match, awayFor, now);
  if (verdict) end(lobby, match, verdict);
}

type AwayFor = (side: Side) => number | null;

function onLoading(match: LobbyMatch, awayFor: AwayFor, now: number): Verdict | null {
  for (const side of SIDES) {
    const how = match.reports[side]?.report.how;
    if (how === 'silence') return { how: 'no-link' };
    if (how) return { how: how === 'not-loaded' ? how : 'cancelled', culprit: side };
    if ((awayFor(side) ?? 0) > LONGEST_DROP_MS) return { how: 'cancelled', culprit: side };
  }
  if (now - match.since <= LONGEST_LOAD_MS) return null;
  return { how: 'not-loaded', culprit: match.terms[0] === null ? 0 : 1 };
}

function onFight(match: LobbyMatch, awayFor: AwayFor, now: number): Verdict | null {
  for (const side of SIDES) {
    const how = match.reports[side]?.report.how;
    if (how === 'desync') return { how };
    if (how === 'conceded') return { how, winner: other(side), culprit: side };
  }
  for (const side of SIDES) {
    const said = match.reports[side];
    if (!said) continue;
    const { report } = said;
    const [answer, away] = [match.reports[other(side)]?.report, awayFor(other(side))];
    if (report.how === 'fought') {
      const fought = { how: 'fought', winner: report.winner } as const;
      if (answer?.how === 'fought') {
        const agree = answer.checksum === report.checksum && answer.winner === report.winner;
        return agree ? fought : { how: 'desync' };
      }
      if ((away ?? 0) > LONGEST_DROP_MS) return fought;
      if (away === null && now - said.at > PATIENCE_MS.fought) return { how: 'no-link' };
    } else if (report.how === 'silence' && answer?.how !== 'fought') {
      // Only the site can tell which of the two has lost the line.
      if (away !== null) return { how: 'forfeit', winner: side, culprit: other(side) };
      if (now - said.at > PATIENCE_MS.silence) return { how: 'no-link' };
    }
  }
  const isDeserted = SIDES.every((side) => (awayFor(side) ?? 0) > DESERTED_MS);
  return isDeserted ? { how: 'cancelled' } : null;
}

function end(lobby: Lobby, { number, players }: LobbyMatch, verdict: Verdict): void {
  const { how, winner = null, culprit = null } = verdict;
  lobby.match = null;
  for (const member of lobby.members) member.isReady = false;
  lobby.last = { number, players, how, winner, culprit, ...countResult(lobby, players, winner) };
}

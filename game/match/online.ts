/** A fight as rollback sees it, and what two players must agree on before one. */
import type { MatchSetup, Replay } from '#contracts/replay.ts';
import { configOf } from '#game/content/config.ts';
import { ROSTER } from '#game/content/roster.ts';
import type { Ledger } from '#game/net/ledger.ts';
import type { PureGame } from '#game/net/pure-game.ts';
import type { Rollback } from '#game/net/rollback.ts';
import { Recording } from '#game/replay/recording.ts';
import { NEUTRAL } from '#game/sim/input.ts';
import { checksum, pack } from '#game/sim/pack.ts';
import { startMatch } from '#game/sim/rounds.ts';
import {
  type FightConfig,
  type FightState,
  RULES_VERSION,
  TICKS_PER_SECOND,
} from '#game/sim/state.ts';
import { tick } from '#game/sim/tick.ts';

/** Raise it with any change to the packets or to the lobby's messages. */
const PROTOCOL_VERSION = 2;

export type Fight = Readonly<FightState>;

/** Its checksums are those of a replay. */
export function pureFight(config: FightConfig): PureGame<Fight> {
  return {
    start: startMatch(config),
    ticksPerSecond: TICKS_PER_SECOND,
    step: (state, inputs) => tick(state, inputs, config),
    checksum: (state, previous) => checksum(pack(state), previous),
    isOver: ({ phase }) => phase === 'matchOver',
  };
}

/** The newest tick that may be shown. A round never ends on a guess: the picture waits for it. */
export function showableTick(rollback: Rollback<Fight>): number {
  const { confirmed } = rollback;
  if (confirmed.isOver) return confirmed.tick;
  for (let at = confirmed.tick; at < rollback.tick; at++) {
    const [before, after] = [rollback.stateAt(at), rollback.stateAt(at + 1)];
    if (before.phase === 'fight' && after.phase !== 'fight') return at;
  }
  return rollback.tick;
}

/** Of the confirmed ticks. */
export function replayOf(setup: MatchSetup, { inputs, tick: ticks }: Ledger<Fight>): Replay {
  const recording = new Recording(setup);
  for (let at = 0; at < ticks; at++) {
    recording.play([inputs[0][at] ?? NEUTRAL, inputs[1][at] ?? NEUTRAL]);
  }
  return recording.toReplay();
}

/** Of the protocol, the rules and all frame data. A tab with another than the server's is stale. */
export function edition(): string {
  return [PROTOCOL_VERSION, RULES_VERSION, hashOf(ROSTER.map(({ id, kit }) => [id, kit]))].join(
    '.',
  );
}

/** Of all that decides this match, as this side has loaded it: the arena's `play` too. */
export function termsOf(setup: MatchSetup): string {
  const { kits, roundsToWin, roundSeconds } = configOf(setup);
  return `${edition()}.${hashOf(setup.play)}.${hashOf([kits, roundsToWin, roundSeconds])}`;
}

function hashOf(value: unknown): string {
  return checksum(new TextEncoder().encode(JSON.stringify(value))).toString(16);
}

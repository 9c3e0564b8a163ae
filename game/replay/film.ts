/** A replay as it is watched: the input log, and what the rules of its day made of it. */
import type { Replay } from '#contracts/replay.ts';
import type { Billing, MissedPunish } from '#contracts/replay-file.ts';
import { configOf } from '#game/content/config.ts';
import { characterById } from '#game/content/roster.ts';
import { snapshotOf } from '#game/sim/observe.ts';
import { startMatch } from '#game/sim/rounds.ts';
import type { FightConfig } from '#game/sim/state.ts';
import { tick } from '#game/sim/tick.ts';
import { PunishFinder } from './punishes.ts';
import { Track } from './track.ts';
import { eachTick } from './verify.ts';

/** Between two chances for the page to draw. */
const TICKS_AT_ONCE = 200;

export interface Film {
  readonly log: Replay;
  readonly billing: Billing;
  readonly track: Track;
  readonly missedPunishes: readonly MissedPunish[];
}

export interface Developing {
  /** For frame data that is not the roster's. */
  readonly config?: FightConfig;
  /** Is awaited every few milliseconds. */
  readonly pause?: () => Promise<void>;
}

/** Plays a log again, which must be of today's rules. */
export async function develop(
  log: Replay,
  billing: Billing,
  options: Developing = {},
): Promise<Film> {
  const { config = configOf(log.setup), pause } = options;
  const [first, second] = log.setup.fighters;
  const finder = new PunishFinder([characterById(first), characterById(second)], config);
  let state = startMatch(config);
  const track = new Track(state.props.length);
  track.add(snapshotOf(state, config));
  for (const inputs of eachTick(log)) {
    state = tick(state, inputs, config);
    track.add(snapshotOf(state, config));
    finder.watch(state);
    if (state.tick % TICKS_AT_ONCE === 0) await pause?.();
  }
  return { log, billing, track, missedPunishes: finder.missed };
}

export function titleOf({ log, billing }: Pick<Film, 'log' | 'billing'>): string {
  const nameOf = (side: 0 | 1): string =>
    `${billing.players[side]} (${characterById(log.setup.fighters[side]).name})`;
  return `${nameOf(0)} vs ${nameOf(1)}`;
}

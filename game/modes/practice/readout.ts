/** What practice shows: the player's inputs, each fighter's last move, and the damage done. */
import type { Input } from '#game/sim/input.ts';
import { NO_MOVE } from '#game/sim/moves.ts';
import type { ImpactKind, Side } from '#game/sim/snapshot.ts';
import { type FightConfig, type FightState, opponentOf } from '#game/sim/state.ts';
import { type Advantage, measureAdvantage } from './advantage.ts';
import { blowOn, DUMMY } from './roles.ts';

export const HISTORY_LENGTH = 14;
export const LONGEST_HELD_TICKS = 99;

export interface Held {
  /** The tick on which it began. */
  readonly since: number;
  readonly input: Input;
  readonly ticks: number;
}

export interface MoveReport {
  /** Its index among the fighter's moves. */
  readonly move: number;
  /** The frame on which it landed. Until it does, the first on which it can. */
  readonly startup: number;
  /** Null while it has met nothing. */
  readonly contact: Exclude<ImpactKind, 'wallSplat'> | null;
  readonly advantage: Advantage | null;
}

/** Done to the dummy. */
export interface Damage {
  readonly last: number;
  readonly combo: number;
  readonly hits: number;
  readonly best: number;
}

export interface Readout {
  /** Newest first. */
  readonly history: readonly Held[];
  readonly moves: readonly [MoveReport | null, MoveReport | null];
  readonly damage: Damage;
}

export const FIRST_READOUT: Readout = {
  history: [],
  moves: [null, null],
  damage: { last: 0, combo: 0, hits: 0, best: 0 },
};

/** Each part stays the same object while it does not change. */
export function nextReadout(
  { history, moves, damage }: Readout,
  before: Readonly<FightState>,
  after: Readonly<FightState>,
  input: Input,
  config: FightConfig,
): Readout {
  const first = nextReport(moves[0], 0, before, after, config);
  const second = nextReport(moves[1], 1, before, after, config);
  return {
    history: nextHistory(history, input, after.tick),
    moves: first === moves[0] && second === moves[1] ? moves : [first, second],
    damage: nextDamage(damage, after),
  };
}

function nextHistory(history: readonly Held[], input: Input, tick: number): readonly Held[] {
  const [latest, ...older] = history;
  if (latest?.input !== input) {
    return [{ since: tick, input, ticks: 1 }, ...history.slice(0, HISTORY_LENGTH - 1)];
  }
  if (latest.ticks === LONGEST_HELD_TICKS) return history;
  return [{ ...latest, ticks: latest.ticks + 1 }, ...older];
}

function nextReport(
  shown: MoveReport | null,
  side: Side,
  before: Readonly<FightState>,
  after: Readonly<FightState>,
  config: FightConfig,
): MoveReport | null {
  let report = shown;
  for (const event of after.events) {
    if (event.kind === 'strike' && event.side === side) {
      const startup = config.kits[side].moves[event.move]?.startup ?? 0;
      report = { move: event.move, startup, contact: null, advantage: null };
    }
    if (event.kind !== 'impact' || event.impact.kind === 'wallSplat' || !report) continue;
    // A thrown prop is no move.
    if (event.move === NO_MOVE) continue;
    const { kind, victim } = event.impact;
    // A parry and a break happen to the fighter whose move it was.
    const isFoiled = kind === 'parry' || kind === 'throwBreak';
    if ((isFoiled ? victim : opponentOf(victim)) !== side) continue;
    const isSettled = kind !== 'parry' && kind !== 'armour' && kind !== 'grab';
    report = {
      move: report.move,
      startup: report.contact ? report.startup : before.fighters[side].frame + 1,
      contact: kind,
      advantage: isSettled ? measureAdvantage(after, side, config) : null,
    };
  }
  return report;
}

function nextDamage(damage: Damage, state: Readonly<FightState>): Damage {
  const last = blowOn(state, DUMMY)?.damage ?? 0;
  if (last === 0) return damage;
  const { comboHits, comboDamage } = state.fighters[DUMMY];
  // A hit on armour is no part of a combo.
  const combo = Math.max(comboDamage, last);
  return { last, combo, hits: Math.max(comboHits, 1), best: Math.max(damage.best, combo) };
}

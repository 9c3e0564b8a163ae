/** Finds the punishes that a match missed, by trying the defender's moves in the real rules. */
import type { MissedPunish } from '#contracts/replay-file.ts';
import type { Character, ListedMove } from '#game/content/character.ts';
import { isFree } from '#game/sim/action.ts';
import { restingControls } from '#game/sim/controls.ts';
import { BACK, type Input, mirrored, NEUTRAL } from '#game/sim/input.ts';
import { facesRight } from '#game/sim/line.ts';
import { type Move, NO_MOVE } from '#game/sim/moves.ts';
import type { Side } from '#game/sim/snapshot.ts';
import { type FightConfig, type FightState, opponentOf } from '#game/sim/state.ts';
import { tick } from '#game/sim/tick.ts';

type State = Readonly<FightState>;

/** A launcher is worth the juggle that follows it. */
const worthOf = ({ damage, onHit }: Move): number => damage + (onHit === 'launch' ? 30 : 0);

/** Whether a move that is pressed now lands before an opponent who holds back can block. */
function punishes(from: State, side: Side, move: Move, config: FightConfig): boolean {
  const asHeld = (by: Side, input: Input): Input =>
    facesRight(from, by) ? input : mirrored(input);
  let state: State = structuredClone(from);
  state.fighters[side].controls = restingControls();
  for (let frame = 0; frame <= move.startup; frame++) {
    const own = frame === 0 ? asHeld(side, move.direction | move.buttons) : NEUTRAL;
    const guard = asHeld(opponentOf(side), BACK);
    state = tick(state, side === 0 ? [own, guard] : [guard, own], config);
    const { impact } = state.fighters[opponentOf(side)];
    if (impact?.tick === state.tick) return impact.kind === 'punish';
  }
  return false;
}

export class PunishFinder {
  readonly missed: MissedPunish[] = [];
  readonly #characters: readonly [Character, Character];
  readonly #config: FightConfig;
  /** A blocked strike that is still recovering, and what would answer it. */
  #open: { readonly side: Side; readonly move: number; chance?: MissedPunish | null } | null = null;

  constructor(characters: readonly [Character, Character], config: FightConfig) {
    this.#characters = characters;
    this.#config = config;
  }

  /** Call it with each state in turn. */
  watch(state: State): void {
    for (const event of state.events) {
      if (event.kind !== 'impact') continue;
      const { kind, victim } = event.impact;
      this.#open = kind === 'block' ? { side: victim, move: event.move } : null;
    }
    const open = this.#open;
    if (!open) return;
    const attacker = state.fighters[opponentOf(open.side)];
    if (state.phase !== 'fight' || attacker.action !== 'strike' || attacker.move !== open.move) {
      // A string that goes on was never open.
      const wentOn = attacker.action === 'strike' && attacker.move !== open.move;
      if (open.chance && state.phase === 'fight' && !wentOn) this.missed.push(open.chance);
      this.#open = null;
    } else if (open.chance === undefined && isFree(state.fighters[open.side])) {
      open.chance = this.#chanceIn(state, open.side, open.move);
    }
  }

  #chanceIn(state: State, side: Side, blockedMove: number): MissedPunish | null {
    const { duration, frame } = state.fighters[opponentOf(side)];
    const isQuickEnough = ({ move }: ListedMove): boolean =>
      move.after === NO_MOVE &&
      move.stance === 'any' &&
      !move.rage &&
      !move.throw &&
      move.startup <= duration - frame;
    const best = this.#characters[side].moveList
      .filter(isQuickEnough)
      .sort((one, other) => worthOf(other.move) - worthOf(one.move))
      .find(({ move }) => punishes(state, side, move, this.#config));
    const blocked = this.#characters[opponentOf(side)].moveList[blockedMove]?.name;
    if (!best || !blocked) return null;
    return { tick: state.tick, side, blocked, answer: best.name, command: best.commands[0] ?? '' };
  }
}

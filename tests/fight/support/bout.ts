/** Matches for tests. Each is replayed and compared when its test ends. */
import { expect, onTestFinished } from 'vitest';
import type { ArenaPlay } from '#contracts/arena.ts';
import { loadCharacter } from '#game/content/character.ts';
import { configOf } from '#game/content/config.ts';
import { inputsOf } from '#game/content/script.ts';
import { writeReplay } from '#game/replay/file.ts';
import { Recording } from '#game/replay/recording.ts';
import { distanceBetween } from '#game/sim/geometry.ts';
import { mirrored } from '#game/sim/input.ts';
import { facesRight } from '#game/sim/line.ts';
import type { Kit } from '#game/sim/moves.ts';
import type { Side } from '#game/sim/snapshot.ts';
import type { FightEvent, FightState } from '#game/sim/state.ts';
import { replayAndCompare } from './replayed.ts';
import { openFloor } from './stages.ts';

export interface BoutOptions {
  fighters?: [string, string];
  /** In place of the fighters' own. */
  kits?: [Kit, Kit];
  gap?: number;
  play?: ArenaPlay;
  roundsToWin?: number;
  roundSeconds?: number | null;
}

export function recordedMatch(options: BoutOptions = {}): Recording {
  const { gap = 800, play = openFloor(gap), roundsToWin = 2, roundSeconds = 60 } = options;
  const { fighters = ['boxer', 'kicker'] } = options;
  const setup = { fighters, play, roundsToWin, roundSeconds };
  const config = configOf(setup);
  const recording = new Recording(setup, { ...config, kits: options.kits ?? config.kits });
  onTestFinished(() => {
    const { state } = replayAndCompare(writeReplay(recording.toReplay()), recording.config);
    expect(state).toEqual(recording.state);
  });
  return recording;
}

export const JAB = {
  name: 'Jab',
  input: '1',
  pose: 'boxer.jab',
  level: 'high',
  damage: 10,
  startup: 10,
  active: 2,
  recovery: 17,
  onBlock: 1,
  onHit: 8,
  reach: 1000,
  pushback: 0,
};

/** The changes that turn a strike into a throw. */
export const THROW = {
  level: 'throw',
  pose: 'grabLeft',
  onBlock: undefined,
  onHit: undefined,
  throw: { style: 'bodySlam', break: '1' },
};

export function fighterFile(moves: object[], health = 100) {
  const walk = { walkForward: 20, walkBack: 5 };
  return { version: 1, id: 'dummy', name: 'Dummy', style: 'Plain.', health, ...walk, moves };
}

/** Both fighters have a jab on 1, and on 2 a slower mid with the given changes. */
export function kitsWith(changes: object = {}, health = 100): [Kit, Kit] {
  const second = { ...JAB, name: 'Second', input: '2', level: 'mid', startup: 15, recovery: 30 };
  const { kit } = loadCharacter(fighterFile([JAB, { ...second, ...changes }], health));
  return [kit, kit];
}

/** Far quicker and longer than any real move, so that only the rules can end a combo. */
export function unfairKits(changes: object, third: object = {}): [Kit, Kit] {
  const poke = { ...JAB, level: 'mid', startup: 6, recovery: 4, onHit: 30, reach: 2000 };
  const moves = [
    { ...poke, advance: 300 },
    { ...poke, name: 'Second', input: '2', ...changes },
    { ...poke, name: 'Third', input: '3', ...third },
  ];
  const { kit } = loadCharacter(fighterFile(moves, 1000));
  return [kit, kit];
}

/** For `Bout.until`: the second fighter, or the given one, is in this action. */
export const doing =
  (action: string, side: Side = 1) =>
  (state: FightState) =>
    state.fighters[side].action === action;

/** A match that has just reached "Fight", played by scripts with directions as each fighter sees them. */
export class Bout {
  readonly recording: Recording;
  readonly events: FightEvent[] = [];

  constructor(options: BoutOptions = {}) {
    this.recording = recordedMatch(options);
    this.until(({ phase }) => phase === 'fight');
  }

  get state(): FightState {
    return this.recording.state;
  }

  get first() {
    return this.state.fighters[0];
  }

  get second() {
    return this.state.fighters[1];
  }

  get distance(): number {
    return distanceBetween(this.first, this.second);
  }

  impactsOn(side: Side) {
    return this.events.flatMap((event) =>
      event.kind === 'impact' && event.impact.victim === side ? [event.impact] : [],
    );
  }

  kindsOn(side: Side) {
    return this.impactsOn(side).map(({ kind }) => kind);
  }

  movesBy(side: Side): number[] {
    return this.events.flatMap((it) => (it.kind === 'strike' && it.side === side ? [it.move] : []));
  }

  /** Plays both scripts to the end of the longer. The shorter goes on holding its last step. */
  play(first: string, second = 'n'): this {
    const scripts = [inputsOf(first), inputsOf(second)];
    for (let tick = 0; tick < Math.max(...scripts.map(({ length }) => length)); tick++) {
      const [one, other] = scripts.map((script, side) => {
        const input = script[Math.min(tick, script.length - 1)];
        return facesRight(this.state, side as Side) ? input : mirrored(input);
      });
      this.recording.play([one, other]);
      this.events.push(...this.state.events);
    }
    return this;
  }

  /** Repeats both scripts until `done`. */
  until(done: (state: FightState) => boolean, first = 'n', second = 'n'): this {
    const limit = this.state.tick + 10_000;
    while (!done(this.state)) {
      if (this.state.tick > limit) throw new Error(`It never came to ${done}`);
      this.play(first, second);
    }
    return this;
  }

  /** How many ticks sooner the first fighter is free than the second, after a strike has landed. */
  advantage(secondHolds = 'n'): number {
    const freeAt: number[] = [];
    this.until(
      ({ fighters, tick }) => {
        fighters.forEach(({ action }, side) => {
          if (action !== 'strike' && !action.endsWith('stun')) freeAt[side] ??= tick;
        });
        return freeAt[0] !== undefined && freeAt[1] !== undefined;
      },
      'n',
      secondHolds,
    );
    return freeAt[1] - freeAt[0];
  }
}

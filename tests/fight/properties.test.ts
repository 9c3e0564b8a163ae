/** What holds whatever the players press. */
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { ArenaPlay } from '#contracts/arena.ts';
import { characterById, ROSTER } from '#game/content/roster.ts';
import { COMBO_CAP } from '#game/sim/contact.ts';
import { DOWN, LEFT, mirrored, RIGHT, UP } from '#game/sim/input.ts';
import type { Kit } from '#game/sim/moves.ts';
import { pack } from '#game/sim/pack.ts';
import { PHASE_UNIT } from '#game/sim/poses.ts';
import { BODY_RADIUS } from '#game/sim/stage.ts';
import type { Fighter, FightState } from '#game/sim/state.ts';
import { tick } from '#game/sim/tick.ts';
import { Bout, type BoutOptions, unfairKits } from './support/bout.ts';
import { openFloor, prop, STAGES } from './support/stages.ts';

/** Shrinking a script of this length takes minutes, so a failure is reported as found. */
const RUNS = { seed: 60, numRuns: 12, endOnFailure: true };

const input = fc.oneof(fc.nat(15), fc.nat(255), fc.constantFrom(RIGHT, LEFT, 0));
const steps = fc.array(fc.tuple(input, input, fc.integer({ min: 1, max: 12 })), {
  minLength: 200,
  maxLength: 300,
});
const id = fc.constantFrom(...ROSTER.map((it) => it.id));
const fighters = fc.tuple(id, id);

function* fight(options: BoutOptions, script: [number, number, number][]) {
  const { recording } = new Bout(options);
  for (const [first, second, ticks] of script) {
    for (let count = 0; count < ticks; count++) {
      recording.play([first, second]);
      yield { state: recording.state as FightState, config: recording.config };
    }
  }
}

/** Millimetres to the nearest edge, negative outside: in floating point, apart from the sim's own. */
function clearance({ stage }: ArenaPlay, fighter: Fighter): number {
  const [x, z] = [fighter.x / 1000, fighter.z / 1000];
  let [nearest, inside] = [Infinity, false];
  for (const ring of [stage.outline, ...stage.holes]) {
    ring.forEach((a, index) => {
      const b = ring[(index + 1) % ring.length];
      const [dx, dz] = [b.x - a.x, b.z - a.z];
      const t = Math.max(0, Math.min(1, ((x - a.x) * dx + (z - a.z) * dz) / (dx * dx + dz * dz)));
      nearest = Math.min(nearest, Math.hypot(x - a.x - t * dx, z - a.z - t * dz));
      if (a.z > z !== b.z > z && x < a.x + ((z - a.z) * dx) / dz) inside = !inside;
    });
  }
  return (inside ? 1000 : -1000) * nearest;
}

function leaves(value: unknown): unknown[] {
  return value && typeof value === 'object' ? Object.values(value).flatMap(leaves) : [value];
}

function deepFreeze<Value>(value: Value): Value {
  if (value && typeof value === 'object' && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

describe.each(Object.entries(STAGES))('on the stage "%s"', (_, play) => {
  test('nobody leaves it, and bodies stay apart', async () => {
    await fc.assert(
      fc.property(fighters, steps, (fighters, script) => {
        let [clearest, closest] = [Infinity, Infinity];
        for (const { state } of fight({ fighters, play }, script)) {
          const [one, other] = state.fighters;
          clearest = Math.min(clearest, clearance(play, one), clearance(play, other));
          closest = Math.min(closest, Math.hypot(one.x - other.x, one.z - other.z));
        }
        expect(clearest).toBeGreaterThan(BODY_RADIUS - 3);
        expect(closest).toBeGreaterThan(2 * BODY_RADIUS);
      }),
      RUNS,
    );
  });

  test('nobody gets stuck: each fighter is soon free, and can move', async () => {
    await fc.assert(
      fc.property(fighters, steps, fc.constantFrom(0, 1), (fighters, script, side) => {
        const last = [...fight({ fighters, play, roundsToWin: 9 }, script)].at(-1);
        if (!last) throw new Error('No tick was played.');
        const hold = (from: FightState, held: number, ticks: number) => {
          let state = from;
          for (let count = 0; count < ticks; count++) {
            state = tick(state, side === 0 ? [held, 0] : [0, held], last.config);
          }
          return state;
        };
        const rested = hold(last.state, 0, 600);
        const { action, x, z } = rested.fighters[side];
        expect(action).toBe('stand');
        const covered = [LEFT, RIGHT, UP, DOWN].map((direction) => {
          const moved = hold(hold(rested, direction, direction >= UP ? 2 : 30), 0, 25);
          return Math.hypot(moved.fighters[side].x - x, moved.fighters[side].z - z);
        });
        expect(Math.max(...covered)).toBeGreaterThan(100);
      }),
      RUNS,
    );
  });
});

test.each([
  ['the roster', undefined, 3],
  ['unfair moves', unfairKits({ onHit: 'launch', extends: true }, { hitsGrounded: true }), 9],
])('with %s, each combo ends within the cap and ten seconds', async (_, kits, atLeast) => {
  let longest = 0;
  await fc.assert(
    fc.property(fighters, steps, (fighters, script) => {
      const since = [0, 0];
      for (const { state } of fight({ fighters, kits, play: STAGES.corridor }, script)) {
        state.fighters.forEach(({ comboHits }, side) => {
          if (comboHits === 0 || state.phase !== 'fight') since[side] = state.tick;
          longest = Math.max(longest, comboHits);
          if (state.tick - since[side] > 600) throw new Error(`Helpless since tick ${since[side]}`);
        });
      }
    }),
    { ...RUNS, numRuns: 40 },
  );
  expect(longest).toBeGreaterThanOrEqual(atLeast);
  expect(longest).toBeLessThanOrEqual(COMBO_CAP);
});

test('tick never changes its arguments, and keeps to whole numbers that pack', async () => {
  await fc.assert(
    fc.property(fighters, steps, (fighters, script) => {
      for (const { state, config } of fight({ fighters, play: STAGES.room }, script)) {
        // Frozen before the next tick sees them: any write would throw.
        deepFreeze([state, config]);
        const numbers = leaves(state).filter((leaf) => typeof leaf === 'number');
        if (!numbers.every((number) => Object.is(number | 0, number))) {
          throw new Error(`Not all whole numbers: ${JSON.stringify(state)}`);
        }
        if (state.fighters.some(({ phase }) => phase < 0 || phase >= 3 * PHASE_UNIT)) {
          throw new Error(`A pose's phase is out of range at tick ${state.tick}`);
        }
      }
    }),
    { ...RUNS, numRuns: 6 },
  );
});

const kitOf = (id: string) => characterById(id).kit;

function inMirror(kit: Kit): Kit {
  const tracking = { none: 'none', left: 'right', right: 'left', both: 'both' } as const;
  return { ...kit, moves: kit.moves.map((move) => ({ ...move, tracks: tracking[move.tracks] })) };
}

test('neither side has an edge: swapping the players mirrors the match', async () => {
  await fc.assert(
    fc.property(fighters, steps, ([one, other], script) => {
      const swapped = script.map(([a, b, ticks]): [number, number, number] => [
        mirrored(b),
        mirrored(a),
        ticks,
      ]);
      const outcome = (kits: [Kit, Kit], inputs: typeof script) =>
        [...fight({ kits, play: STAGES.room }, inputs)].at(-1)?.state.fighters ?? [];
      const plain = outcome([kitOf(one), kitOf(other)], script).map(({ x, z, health }) => [
        x,
        z,
        health,
      ]);
      const mirror = outcome([inMirror(kitOf(other)), inMirror(kitOf(one))], swapped).map(
        ({ x, z, health }) => [0 - x, z, health],
      );
      expect(mirror.reverse()).toEqual(plain);
    }),
    RUNS,
  );
});

test('the packed state fits 256 bytes without props, and holds every field but the events', () => {
  expect(pack(new Bout().play('1 n*12', '1 n').state).length).toBeLessThanOrEqual(256);

  const play = { ...openFloor(1000), props: [prop('chair', [0, -2])] };
  const { state } = new Bout({ play }).play('1 n*12', '1 n');
  expect(state.fighters[0].impact).not.toBeNull();
  const packed = pack(state);

  const otherWords = {
    phase: 'intro',
    action: 'dash',
    gesture: 'dash',
    kind: 'block',
    rage: 'spent',
    stance: 'rising',
    status: 'broken',
  };
  const unpacked: string[] = [];
  const visit = (owner: Record<string, unknown>) => {
    for (const [key, value] of Object.entries(owner)) {
      // An impact's victim is the fighter who holds it.
      if (key === 'events' || key === 'victim') continue;
      if (value && typeof value === 'object') {
        visit(value as Record<string, unknown>);
        continue;
      }
      owner[key] = typeof value === 'string' ? (otherWords[key] ?? 'win') : Number(value) ^ 1;
      if (pack(copy).join() === packed.join()) unpacked.push(key);
      owner[key] = value;
    }
  };
  const copy = structuredClone(state);
  visit(copy as never);
  expect(unpacked).toEqual([]);
});

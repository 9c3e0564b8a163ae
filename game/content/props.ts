/** What a prop's weight means, to the game and to whoever pays for the room. */
import { type FloorPoint, HEAVIEST_THROWN, type PlayProp } from '#contracts/arena.ts';
import { type PropBody, throwOf } from '#game/sim/furniture.ts';
import type { Point } from '#game/sim/geometry.ts';
import { DIRECTION_UNIT } from '#game/sim/snapshot.ts';
import { edgeBetween } from '#game/sim/stage.ts';

const PRICE = { least: 20, perKilogram: 12, step: 5 } as const;

export function propBodyOf(prop: PlayProp, fighterScale: number): PropBody {
  const whole = (metres: number): number => Math.round((metres * 1000) / fighterScale) | 0;
  const end = ({ x, z }: FloorPoint): Point => ({ x: whole(x), z: whole(z) });
  const [from, to] = [end(prop.spine[0]), end(prop.spine[1])];
  const isPoint = from.x === to.x && from.z === to.z;
  return {
    x: (from.x + to.x) >> 1,
    z: (from.z + to.z) >> 1,
    spine: isPoint
      ? { ...from, directionX: DIRECTION_UNIT, directionZ: 0, length: 0, wall: false }
      : edgeBetween(from, to, false),
    radius: whole(prop.radius),
    height: whole(prop.height),
    thrown: prop.kilograms <= HEAVIEST_THROWN ? throwOf(prop.kilograms) : null,
  };
}

/** In dollars. It is a score, not a valuation. */
export function priceOf({ kilograms }: Pick<PlayProp, 'kilograms'>): number {
  return PRICE.step * Math.round((PRICE.least + PRICE.perKilogram * kilograms) / PRICE.step);
}

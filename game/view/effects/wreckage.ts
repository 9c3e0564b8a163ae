/** The pointer over a prop that can be picked up, and the splinters and dust of one that breaks. */
import { Color, MathUtils, type Vector3 } from 'three';
import type { Shot } from '../camera/shot.ts';
import type { Piece } from '../props/furniture.ts';
import { floorAt, flown, type Mark, mark, scatter, screenAt, times } from './marks.ts';

const { lerp } = MathUtils;

const GOLD = new Color('#ffc93c');
const DUST = new Color('#d9cdb8');
const PULSE_TICKS = 50;
const SPLINTERS = { count: 26, ticks: 30, range: 1.5, sag: 0.7 };
const CLOUD = { count: 9, ticks: 38 };

export function beaconOf(piece: Piece, tick: number, shot: Shot): Mark[] {
  const pulse = Math.sin((2 * Math.PI * tick) / PULSE_TICKS);
  const reach = piece.radius + piece.spine[0].distanceTo(piece.spine[1]) / 2;
  const above = screenAt(piece.middle.clone().setY(piece.height + 0.2 + 0.03 * pulse), shot);
  const stroke = (side: number): Mark =>
    mark(
      above,
      { x: side * 0.045, radians: side * 0.9, halfLength: 0.1, halfWidth: 0.035 },
      { shape: 'streak', colour: GOLD, opacity: 1, heat: 0.5 },
    );
  return [
    mark(
      floorAt(piece.middle),
      { halfLength: reach + 0.18 },
      { shape: 'ring', colour: GOLD, opacity: 0.6 + 0.2 * pulse, detail: 0.1 },
    ),
    stroke(-1),
    stroke(1),
  ];
}

export function splintersOf(
  piece: Piece,
  at: Vector3,
  seed: number,
  age: number,
  shot: Shot,
): Mark[] {
  if (age >= CLOUD.ticks) return [];
  const plane = screenAt(at, shot, 0.2);
  const size = Math.min(Math.max(piece.height, 2 * piece.radius), 1.6);
  const puffs = times(CLOUD.count, (index) => {
    const life = (age + 1) / (CLOUD.ticks + 1);
    const radians = 2 * Math.PI * scatter(seed, index, 0);
    const way = size * lerp(0.15, 0.6, flown(life)) * lerp(0.5, 1, scatter(seed, index, 1));
    return mark(
      plane,
      {
        x: way * Math.cos(radians),
        y: way * Math.sin(radians),
        halfLength: size * lerp(0.12, 0.3, flown(life)),
      },
      {
        shape: 'puff',
        colour: DUST,
        opacity: 0.45 * (1 - life) ** 2,
        detail: scatter(seed, index, 2),
      },
    );
  });
  const life = (age + 1) / (SPLINTERS.ticks + 1);
  const splinters = times(life < 1 ? SPLINTERS.count : 0, (index) => {
    const chance = (trait: number): number => scatter(seed, index, trait + 3);
    const radians = 2 * Math.PI * chance(0);
    const way = SPLINTERS.range * lerp(0.3, 1, chance(1)) * flown(life);
    return mark(
      plane,
      {
        x: way * Math.cos(radians),
        y: way * Math.sin(radians) - SPLINTERS.sag * life ** 2,
        radians: radians + 9 * life * (chance(2) - 0.5),
        halfLength: lerp(0.03, 0.09, chance(3)),
        halfWidth: 0.016,
      },
      { shape: 'streak', colour: piece.colour, opacity: 1 - life ** 3 },
    );
  });
  return [...puffs, ...splinters];
}

/** The pointer over a prop that can be picked up, and the splinters and dust of one that breaks. */
import type { Vector3 } from 'three';
import { EFFECTS } from '../../content/effects/library.ts';
import type { Piece } from '../props/furniture.ts';
import type { Particles } from './particles.ts';

/** Metres. */
const LARGEST_WRECK = 1.6;
const RING_MARGIN = 0.18;

export function playBeacon(particles: Particles, piece: Piece, tick: number): void {
  const size = piece.radius + piece.spine[0].distanceTo(piece.spine[1]) / 2 + RING_MARGIN;
  particles.play(EFFECTS.beacon, { origin: piece.middle, age: tick, size });
}

export function playWreck(
  particles: Particles,
  piece: Piece,
  origin: Vector3,
  seed: number,
  age: number,
): void {
  const size = Math.min(Math.max(piece.height, 2 * piece.radius), LARGEST_WRECK);
  particles.play(EFFECTS.wreck, { origin, standoff: 0.2, age, seed, size, colour: piece.colour });
}

/** Arranges an arena's props from a snapshot. */
import { Vector3 } from 'three';
import type { ArenaManifest } from '#contracts/arena.ts';
import type { PropSnapshot, Snapshot } from '../../sim/snapshot.ts';
import { type Wall, wallsOf } from '../body/ring.ts';
import type { Joints } from '../body/skeleton.ts';
import type { Particles } from '../effects/particles.ts';
import { playBeacon, playWreck } from '../effects/wreckage.ts';
import type { Shadows } from '../shadows.ts';
import { SETTLED_TICKS, scattered } from './debris.ts';
import { type Piece, type Placing, piecesOf } from './furniture.ts';
import { placingOf } from './motion.ts';
import type { Movers } from './movers.ts';

/** Of a prop's footprint. Most furniture lets light through. */
const SHADOW_SHARE = 0.75;
const LOWEST_SHADOW = 0.35;
const STANDING = 'standing';

const [from, to] = [new Vector3(), new Vector3()];

interface Arranged {
  readonly piece: Piece;
  readonly prop: PropSnapshot | undefined;
  readonly whole: Placing | null;
}

export class Props {
  readonly pieces: readonly Piece[];
  readonly #walls: readonly Wall[];
  readonly #scale: number;
  readonly #movers: Movers;
  /** Those whose shards are where they will stay: standing, or as the wreck of one break. */
  readonly #settled = new Map<Piece, string>();
  #arranged: readonly Arranged[] = [];

  constructor(arena: ArenaManifest, movers: Movers) {
    this.pieces = piecesOf(arena);
    this.#walls = wallsOf(arena.play);
    this.#scale = arena.play.fighterScale;
    this.#movers = movers;
  }

  /** Without a fight, all stands where it was filmed. */
  arrange(fight?: { snapshot: Snapshot; bodies: readonly [Joints, Joints] }): void {
    this.#arranged = this.pieces.map((piece) => {
      const prop = fight?.snapshot.props[piece.index];
      const hasMoved = fight && prop && prop.status !== 'standing';
      const whole = hasMoved ? placingOf(piece, prop, fight.snapshot, fight.bodies) : null;
      const arranged = { piece, prop, whole };
      this.#place(arranged, (fight?.snapshot.tick ?? 0) - (prop?.since ?? 0));
      return arranged;
    });
  }

  castShadows(shadows: Shadows): void {
    for (const { piece, prop, whole } of this.#arranged) {
      if (prop?.status === 'broken') continue;
      const height = Math.max((whole?.at ?? piece.middle).y - piece.height / 2, LOWEST_SHADOW);
      from.copy(whole?.at ?? piece.spine[0]).setY(height);
      to.copy(whole?.at ?? piece.spine[1]).setY(height);
      shadows.castProp(from, to, SHADOW_SHARE * piece.radius);
    }
  }

  playEffects(particles: Particles, { tick, fighters }: Snapshot): void {
    for (const { piece, prop, whole } of this.#arranged) {
      if (prop?.status === 'broken' && whole) {
        playWreck(particles, piece, whole.at, prop.since, tick - prop.since);
      } else if (fighters[0].reachable === piece.index || fighters[1].reachable === piece.index) {
        playBeacon(particles, piece, tick);
      }
    }
  }

  #place({ piece, prop, whole }: Arranged, age: number): void {
    const isSettled = prop?.status === 'broken' && age >= SETTLED_TICKS;
    const rest = isSettled
      ? `${prop.since} ${prop.x} ${prop.z} ${prop.headingX}`
      : whole
        ? undefined
        : STANDING;
    if (rest !== undefined && this.#settled.get(piece) === rest) return;
    if (rest !== undefined) this.#settled.set(piece, rest);
    else this.#settled.delete(piece);

    const broken =
      whole && prop?.status === 'broken' && scattered(piece, prop, whole, age, this.#walls);
    for (const [index, { centre }] of piece.shards.entries()) {
      const placing =
        (broken ? broken[index] : undefined) ??
        (whole && {
          turn: whole.turn,
          at: centre.clone().sub(piece.middle).applyQuaternion(whole.turn).add(whole.at),
        });
      placing?.at.multiplyScalar(this.#scale);
      this.#movers.place(piece.firstShard + index, placing, Boolean(broken));
    }
  }
}

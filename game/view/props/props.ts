/** Arranges an arena's props from a snapshot. */
import type { ArenaManifest } from '#contracts/arena.ts';
import type { PropSnapshot, Snapshot } from '../../sim/snapshot.ts';
import { type Wall, wallsOf } from '../body/ring.ts';
import type { Joints } from '../body/skeleton.ts';
import type { Shot } from '../camera/shot.ts';
import type { Mark } from '../effects/marks.ts';
import { beaconOf, splintersOf } from '../effects/wreckage.ts';
import type { Caster } from '../shadows.ts';
import { SETTLED_TICKS, scattered } from './debris.ts';
import { type Piece, type Placing, piecesOf } from './furniture.ts';
import { placingOf } from './motion.ts';
import type { Movers } from './movers.ts';

/** Of a prop's footprint. Most furniture lets light through. */
const SHADOW_SHARE = 0.75;
const LOWEST_SHADOW = 0.35;

interface Arranged {
  readonly piece: Piece;
  readonly prop: PropSnapshot | undefined;
  readonly whole: Placing | null;
}

export class Props {
  readonly #pieces: readonly Piece[];
  readonly #walls: readonly Wall[];
  readonly #scale: number;
  readonly #movers: Movers;
  /** The wrecks whose shards are where they will stay. */
  readonly #settled = new Map<Piece, PropSnapshot>();
  #arranged: readonly Arranged[] = [];

  constructor(arena: ArenaManifest, movers: Movers) {
    this.#pieces = piecesOf(arena);
    this.#walls = wallsOf(arena.play);
    this.#scale = arena.play.fighterScale;
    this.#movers = movers;
  }

  /** Without a fight, all stands where it was filmed. */
  arrange(fight?: { snapshot: Snapshot; bodies: readonly [Joints, Joints] }): void {
    this.#arranged = this.#pieces.map((piece) => {
      const prop = fight?.snapshot.props[piece.index];
      const hasMoved = fight && prop && prop.status !== 'standing';
      const whole = hasMoved ? placingOf(piece, prop, fight.snapshot, fight.bodies) : null;
      const arranged = { piece, prop, whole };
      this.#place(arranged, (fight?.snapshot.tick ?? 0) - (prop?.since ?? 0));
      return arranged;
    });
  }

  casters(): Caster[] {
    return this.#arranged.flatMap(({ piece, prop, whole }) => {
      if (prop?.status === 'broken') return [];
      const at = whole?.at ?? piece.middle;
      const height = Math.max(at.y - piece.height / 2, LOWEST_SHADOW);
      const end = (index: 0 | 1) => (whole ? at : piece.spine[index]).clone().setY(height);
      return { from: end(0), to: end(1), radius: SHADOW_SHARE * piece.radius };
    });
  }

  marks(snapshot: Snapshot, shot: Shot): Mark[] {
    return this.#arranged.flatMap(({ piece, prop, whole }) => {
      if (prop?.status === 'broken' && whole) {
        return splintersOf(piece, whole.at, prop.since, snapshot.tick - prop.since, shot);
      }
      const isInReach = snapshot.fighters.some(({ reachable }) => reachable === piece.index);
      return isInReach ? beaconOf(piece, snapshot.tick, shot) : [];
    });
  }

  #place({ piece, prop, whole }: Arranged, age: number): void {
    const isSettled = prop?.status === 'broken' && age >= SETTLED_TICKS;
    if (isSettled && this.#settled.get(piece) === prop) return;
    if (isSettled) this.#settled.set(piece, prop);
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
      this.#movers.place(piece.firstShard + index, placing);
    }
  }
}

/**
 * Moves the props' splats inside the room's mesh, which they begin, and which so keeps its mapping.
 *
 * Spark places splats only when it starts a sort. So each shard is moved twice: by Spark to where it
 * was then, which gives it its place in the order, and by the vertex shader on to where it is now.
 * A slow sort can leave the order stale, but never the position.
 */
import { dyno, type SplatMesh } from '@sparkjsdev/spark';
import {
  DataTexture,
  FloatType,
  type IUniform,
  Quaternion,
  RedIntegerFormat,
  RGBAFormat,
  UnsignedShortType,
  Vector3,
} from 'three';
import type { ArenaManifest } from '#contracts/arena.ts';
import type { Placing } from './furniture.ts';

const UNTURNED = new Quaternion();
const [turn, shift] = [new Quaternion(), new Vector3()];
const ROW = 1024;
/** A turn, then a shift whose fourth number is the shard's plight. */
const FLOATS = 8;

/** What has become of a shard. */
export const PLIGHT = { home: 0, loose: 1, wrecked: 2 } as const;

const LOOK_UP_GLSL = /* glsl */ `
// Returns the plight of the splat's shard.
int moveShard(usampler2D shards, sampler2D moves, int index, inout vec3 centre, inout vec4 turn) {
  int shard = int(texelFetch(shards, ivec2(index % ${ROW}, index / ${ROW}), 0).r);
  vec4 by = texelFetch(moves, ivec2(0, shard), 0), shift = texelFetch(moves, ivec2(1, shard), 0);
  if (int(shift.w) == ${PLIGHT.home}) return ${PLIGHT.home};
  centre = quatVec(by, centre) + shift.xyz;
  turn = quatQuat(by, turn);
  return int(shift.w);
}
`;

/** Points are in arena space. */
export const MOVERS_GLSL = /* glsl */ `
uniform usampler2D shardOfSplat;
uniform sampler2D movesSinceSort;
uniform int propSplats;
${LOOK_UP_GLSL}`;

interface Move {
  readonly turn: Quaternion;
  readonly shift: Vector3;
  /** Where the shard's centre is. */
  readonly at: Vector3;
  plight: number;
  /** Since its bounding volume was last placed. */
  hasMoved: boolean;
}

const unmoved = (centre: readonly number[]): Move => ({
  turn: new Quaternion(),
  shift: new Vector3(),
  at: new Vector3().fromArray(centre),
  plight: PLIGHT.home,
  hasMoved: false,
});

function movesTexture(floats: Float32Array): DataTexture {
  const texture = new DataTexture(
    floats,
    FLOATS / 4,
    floats.length / FLOATS,
    RGBAFormat,
    FloatType,
  );
  texture.needsUpdate = true;
  return texture;
}

function shardsTexture(counts: readonly number[], total: number): DataTexture {
  const rows = Math.max(Math.ceil(total / ROW), 1);
  const shards = new Uint16Array(rows * ROW);
  let start = 0;
  for (const [shard, count] of counts.entries()) {
    shards.fill(shard, start, start + count);
    start += count;
  }
  const texture = new DataTexture(shards, ROW, rows, RedIntegerFormat, UnsignedShortType);
  texture.needsUpdate = true;
  return texture;
}

function write(
  floats: Float32Array,
  shard: number,
  turn: Quaternion,
  shift: Vector3,
  plight: number,
) {
  turn.toArray(floats, FLOATS * shard);
  shift.toArray(floats, FLOATS * shard + 4);
  floats[FLOATS * shard + 7] = plight;
}

export class Movers {
  readonly uniforms: {
    readonly shardOfSplat: IUniform<DataTexture>;
    readonly movesSinceSort: IUniform<DataTexture>;
    readonly propSplats: IUniform<number>;
  };
  readonly #centres: readonly Vector3[];
  readonly #now: readonly Move[];
  readonly #sorted: readonly Move[];
  readonly #floats: { readonly atSort: Float32Array; readonly sinceSort: Float32Array };
  readonly #movesAtSort: DataTexture;

  constructor({ props }: ArenaManifest['look']) {
    const shards = (props ?? []).flatMap((prop) => prop.shards);
    const counts = shards.map(({ count }) => count);
    const total = counts.reduce((sum, count) => sum + count, 0);
    const size = FLOATS * Math.max(shards.length, 1);
    this.#floats = { atSort: new Float32Array(size), sinceSort: new Float32Array(size) };
    this.#centres = shards.map(({ centre }) => new Vector3(...centre));
    this.#now = shards.map(({ centre }) => unmoved(centre));
    this.#sorted = shards.map(({ centre }) => unmoved(centre));
    this.#movesAtSort = movesTexture(this.#floats.atSort);
    this.uniforms = {
      shardOfSplat: { value: shardsTexture(counts, total) },
      movesSinceSort: { value: movesTexture(this.#floats.sinceSort) },
      propSplats: { value: total },
    };
  }

  /** In arena space. Null puts the shard back. */
  place(shard: number, placing: Placing | null, isWrecked: boolean): void {
    const [move, centre] = [this.#now[shard], this.#centres[shard]];
    if (!move || !centre || !(placing || move.plight)) return;
    move.plight = placing ? PLIGHT[isWrecked ? 'wrecked' : 'loose'] : PLIGHT.home;
    move.hasMoved = true;
    move.turn.copy(placing?.turn ?? UNTURNED);
    move.at.copy(placing?.at ?? centre);
    move.shift.copy(centre).applyQuaternion(move.turn).negate().add(move.at);
    this.#catchUp(shard);
  }

  /** Metres that any shard has come since the last sort. */
  get drift(): number {
    let most = 0;
    for (let shard = 0; shard < this.#now.length; shard++)
      most = Math.max(most, this.#driftOf(shard));
    return most;
  }

  isMoving(shard: number): boolean {
    return this.#driftOf(shard) > 0;
  }

  /** Since `moveOf` was last asked about it. */
  hasMoved(shard: number): boolean {
    return this.#now[shard]?.hasMoved ?? false;
  }

  /** From where it was filmed. */
  moveOf(shard: number, turned: Quaternion, shifted: Vector3): void {
    const move = this.#now[shard];
    if (!move) return;
    move.hasMoved = false;
    turned.copy(move.turn);
    shifted.copy(move.shift);
  }

  /** For splats that have just arrived, and know of no move. */
  touchAll(): void {
    for (const move of this.#now) move.hasMoved = true;
  }

  /** Call it just before Spark's update, which places the splats at once. */
  sortFromHere(): void {
    for (const [shard, sorted] of this.#sorted.entries()) {
      const move = this.#now[shard];
      if (!move || !(move.plight || sorted.plight)) continue;
      sorted.turn.copy(move.turn);
      sorted.shift.copy(move.shift);
      sorted.at.copy(move.at);
      sorted.plight = move.plight;
      write(this.#floats.atSort, shard, move.turn, move.shift, move.plight);
      this.#movesAtSort.needsUpdate = true;
      this.#catchUp(shard);
    }
  }

  dispose(): void {
    const { shardOfSplat, movesSinceSort } = this.uniforms;
    for (const it of [shardOfSplat.value, movesSinceSort.value, this.#movesAtSort]) it.dispose();
  }

  #driftOf(shard: number): number {
    const [move, sorted] = [this.#now[shard], this.#sorted[shard]];
    return move && sorted && (move.plight || sorted.plight) ? move.at.distanceTo(sorted.at) : 0;
  }

  #catchUp(shard: number): void {
    const [move, sorted] = [this.#now[shard], this.#sorted[shard]];
    if (!move || !sorted) return;
    turn.copy(sorted.turn).invert().premultiply(move.turn);
    shift.copy(sorted.shift).applyQuaternion(turn).negate().add(move.shift);
    write(this.#floats.sinceSort, shard, turn, shift, move.plight || sorted.plight);
    this.uniforms.movesSinceSort.value.needsUpdate = true;
  }

  /** Has Spark place the mesh's first splats with their shards. */
  extend(splats: SplatMesh): void {
    const { shardOfSplat, propSplats } = this.uniforms;
    if (propSplats.value === 0) return;
    const shards = dyno.dynoUsampler2D(shardOfSplat.value);
    const moves = dyno.dynoSampler2D(this.#movesAtSort);
    splats.objectModifier = dyno.dynoBlock(
      { gsplat: dyno.Gsplat },
      { gsplat: dyno.Gsplat },
      ({ gsplat }) => {
        const moving = new dyno.Dyno({
          inTypes: { gsplat: dyno.Gsplat, shards: 'usampler2D', moves: 'sampler2D' },
          outTypes: { gsplat: dyno.Gsplat },
          inputs: { gsplat, shards, moves },
          globals: () => [LOOK_UP_GLSL],
          statements: ({ inputs, outputs: { gsplat: it } }) => [
            `${it} = ${inputs.gsplat};`,
            `if (${it}.index < ${propSplats.value}) moveShard(${inputs.shards}, ${inputs.moves}, ${it}.index, ${it}.center, ${it}.quaternion);`,
          ],
        });
        return { gsplat: moving.outputs.gsplat };
      },
    );
    splats.updateGenerator();
  }
}

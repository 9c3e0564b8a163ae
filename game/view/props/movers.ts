/**
 * Moves the props' splats inside the room's one mesh, which therefore never changes its mapping.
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

const ROW = 1024;
/** A turn, then a shift whose fourth number says that the shard has left its place. */
const FLOATS = 8;

const LOOK_UP_GLSL = /* glsl */ `
// Returns whether the splat has left its place.
bool moveShard(usampler2D shards, sampler2D moves, int index, inout vec3 centre, inout vec4 turn) {
  int shard = int(texelFetch(shards, ivec2(index % ${ROW}, index / ${ROW}), 0).r);
  vec4 by = texelFetch(moves, ivec2(0, shard), 0), shift = texelFetch(moves, ivec2(1, shard), 0);
  if (shift.w == 0.0) return false;
  centre = quatVec(by, centre) + shift.xyz;
  turn = quatQuat(by, turn);
  return true;
}
`;

/** Points are in arena space. */
export const MOVERS_GLSL = /* glsl */ `
uniform usampler2D shardOfSplat;
uniform sampler2D movesSinceSort;
uniform int firstPropSplat;
${LOOK_UP_GLSL}`;

interface Move {
  readonly turn: Quaternion;
  readonly shift: Vector3;
  /** Where the shard's centre is. */
  readonly at: Vector3;
  isLoose: boolean;
}

const unmoved = (centre: readonly number[]): Move => ({
  turn: new Quaternion(),
  shift: new Vector3(),
  at: new Vector3().fromArray(centre),
  isLoose: false,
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
  isLoose: boolean,
) {
  floats.set([turn.x, turn.y, turn.z, turn.w, shift.x, shift.y, shift.z, +isLoose], FLOATS * shard);
}

export class Movers {
  readonly uniforms: {
    readonly shardOfSplat: IUniform<DataTexture>;
    readonly movesSinceSort: IUniform<DataTexture>;
    readonly firstPropSplat: IUniform<number>;
  };
  readonly #centres: readonly Vector3[];
  readonly #now: readonly Move[];
  readonly #sorted: readonly Move[];
  readonly #floats: { readonly atSort: Float32Array; readonly sinceSort: Float32Array };
  readonly #movesAtSort: DataTexture;

  constructor(splats: SplatMesh, { props }: ArenaManifest['look']) {
    const shards = (props ?? []).flatMap((prop) => prop.shards);
    const counts = shards.map(({ count }) => count);
    const total = counts.reduce((sum, count) => sum + count, 0);
    if (total > splats.numSplats) throw new Error('The room has fewer splats than its props.');
    const size = FLOATS * Math.max(shards.length, 1);
    this.#floats = { atSort: new Float32Array(size), sinceSort: new Float32Array(size) };
    this.#centres = shards.map(({ centre }) => new Vector3(...centre));
    this.#now = shards.map(({ centre }) => unmoved(centre));
    this.#sorted = shards.map(({ centre }) => unmoved(centre));
    this.#movesAtSort = movesTexture(this.#floats.atSort);
    this.uniforms = {
      shardOfSplat: { value: shardsTexture(counts, total) },
      movesSinceSort: { value: movesTexture(this.#floats.sinceSort) },
      firstPropSplat: { value: splats.numSplats - total },
    };
    if (total > 0) this.#extend(splats);
  }

  /** In arena space. Null puts the shard back. */
  place(shard: number, placing: { readonly turn: Quaternion; readonly at: Vector3 } | null): void {
    const [move, centre] = [this.#now[shard], this.#centres[shard]];
    if (!move || !centre || !(placing || move.isLoose)) return;
    move.isLoose = placing !== null;
    move.turn.copy(placing?.turn ?? new Quaternion());
    move.at.copy(placing?.at ?? centre);
    move.shift.copy(centre).applyQuaternion(move.turn).negate().add(move.at);
    this.#catchUp(shard);
  }

  /** Metres that any shard has come since the last sort. */
  get drift(): number {
    return Math.max(0, ...this.#now.map(({ at }, n) => at.distanceTo(this.#sorted[n]?.at ?? at)));
  }

  /** Call it just before Spark's update, which places the splats at once. */
  sortFromHere(): void {
    for (const [shard, sorted] of this.#sorted.entries()) {
      const move = this.#now[shard];
      if (!move || !(move.isLoose || sorted.isLoose)) continue;
      sorted.turn.copy(move.turn);
      sorted.shift.copy(move.shift);
      sorted.at.copy(move.at);
      sorted.isLoose = move.isLoose;
      write(this.#floats.atSort, shard, move.turn, move.shift, move.isLoose);
      this.#movesAtSort.needsUpdate = true;
      this.#catchUp(shard);
    }
  }

  dispose(): void {
    const { shardOfSplat, movesSinceSort } = this.uniforms;
    for (const it of [shardOfSplat.value, movesSinceSort.value, this.#movesAtSort]) it.dispose();
  }

  #catchUp(shard: number): void {
    const [move, sorted] = [this.#now[shard], this.#sorted[shard]];
    if (!move || !sorted) return;
    const turn = move.turn.clone().multiply(sorted.turn.clone().invert());
    const shift = sorted.shift.clone().applyQuaternion(turn).negate().add(move.shift);
    write(this.#floats.sinceSort, shard, turn, shift, move.isLoose || sorted.isLoose);
    this.uniforms.movesSinceSort.value.needsUpdate = true;
  }

  #extend(splats: SplatMesh): void {
    const { shardOfSplat, firstPropSplat } = this.uniforms;
    const shards = dyno.dynoUsampler2D(shardOfSplat.value);
    const moves = dyno.dynoSampler2D(this.#movesAtSort);
    const first = firstPropSplat.value;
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
            `if (${it}.index >= ${first}) moveShard(${inputs.shards}, ${inputs.moves}, ${it}.index - ${first}, ${it}.center, ${it}.quaternion);`,
          ],
        });
        return { gsplat: moving.outputs.gsplat };
      },
    );
    splats.updateGenerator();
  }
}

/** An arena's props as the picture needs them. Lengths are metres at fighter scale, on arena axes. */
import { Color, Quaternion, SRGBColorSpace, Vector3 } from 'three';
import { type ArenaManifest, HEAVIEST_THROWN, type LookProp } from '#contracts/arena.ts';
import { UP } from '../body/skeleton.ts';

export interface Shard {
  readonly centre: Vector3;
  readonly normal: Vector3;
  readonly thickness: number;
}

export interface Piece {
  /** Its place in a snapshot's props. */
  readonly index: number;
  readonly name: string;
  /** The place of its first shard among all of the arena's. */
  readonly firstShard: number;
  readonly shards: readonly Shard[];
  readonly middle: Vector3;
  readonly spine: readonly [Vector3, Vector3];
  readonly radius: number;
  readonly height: number;
  readonly isHeavy: boolean;
  readonly colour: Color;
}

/** Where a shard is: it has turned about its own centre, which is now `at`. */
export interface Placing {
  readonly turn: Quaternion;
  readonly at: Vector3;
}

/** A look that stands in for a withdrawn one may lack a prop, or have one more. That one stays put. */
export function piecesOf({ play, look }: ArenaManifest): Piece[] {
  const scaled = (x: number, y: number, z: number): Vector3 =>
    new Vector3(x, y, z).divideScalar(play.fighterScale);
  const shardsOf = ({ shards }: LookProp): Shard[] =>
    shards.map(({ centre, normal, thickness }) => ({
      centre: scaled(...centre),
      normal: new Vector3(...normal).normalize(),
      thickness: thickness / play.fighterScale,
    }));
  let shardCount = 0;
  return (look.props ?? []).flatMap((seen) => {
    const firstShard = shardCount;
    shardCount += seen.shards.length;
    const index = play.props?.findIndex(({ id }) => id === seen.id) ?? -1;
    const body = play.props?.[index];
    if (!body) return [];
    const [from, to] = body.spine;
    return {
      index,
      name: seen.name,
      firstShard,
      shards: shardsOf(seen),
      middle: scaled((from.x + to.x) / 2, body.height / 2, (from.z + to.z) / 2),
      spine: [scaled(from.x, 0, from.z), scaled(to.x, 0, to.z)] as const,
      radius: body.radius / play.fighterScale,
      height: body.height / play.fighterScale,
      isHeavy: body.kilograms > HEAVIEST_THROWN,
      colour: new Color().setRGB(...seen.colour, SRGBColorSpace),
    };
  });
}

export const turnAboutUp = (radians: number): Quaternion =>
  new Quaternion().setFromAxisAngle(UP, radians);

/** Stands in for a room that is private or gone: its stage's outline and its props' sizes, in plain splats. */

import {
  ARENA_VERSION,
  type ArenaManifest,
  type ArenaPlay,
  type FloorPoint,
  type LookProp,
  type PlayProp,
} from '#contracts/arena.ts';
import { PLAIN_LIGHT } from '../plain-light.ts';
import type { Place } from '../room.ts';

type Triple = [number, number, number];

/** Metres. */
const [SPACING, MARGIN, KERB] = [0.1, 1.5, 0.3];
const MOST_TILES_A_SIDE = 160;
const SHARDS = 6;
const COLOURS = {
  tiles: [
    [0.2, 0.2, 0.26],
    [0.26, 0.26, 0.33],
  ],
  wall: [0.85, 0.22, 0.17],
  prop: [0.72, 0.56, 0.3],
} satisfies Record<string, Triple | Triple[]>;

interface Blot {
  readonly centre: Triple;
  readonly scales: Triple;
  readonly colour: Triple;
}

const steps = (length: number, spacing: number): number[] => {
  const count = Math.min(Math.max(Math.ceil(length / spacing), 1), MOST_TILES_A_SIDE);
  return Array.from({ length: count }, (_, step) => (step + 0.5) / count);
};
const between = (from: FloorPoint, to: FloorPoint, share: number, y: number): Triple => [
  from.x + share * (to.x - from.x),
  y,
  from.z + share * (to.z - from.z),
];
const apart = (from: FloorPoint, to: FloorPoint): number =>
  Math.hypot(to.x - from.x, to.z - from.z);

function floorOf({ stage: { outline } }: ArenaPlay): Blot[] {
  const along = (axis: 'x' | 'z'): number[] => {
    const least = Math.min(...outline.map((corner) => corner[axis])) - MARGIN;
    const length = Math.max(...outline.map((corner) => corner[axis])) + MARGIN - least;
    return steps(length, SPACING).map((share) => least + share * length);
  };
  const [xs, zs] = [along('x'), along('z')];
  const widthOf = ([first = 0, second = SPACING]: number[]): number => 0.65 * (second - first);
  return xs.flatMap((x, column) =>
    zs.map((z, row): Blot => {
      const isLight = (Math.floor(column / 5) + Math.floor(row / 5)) % 2 === 1;
      const colour = isLight ? COLOURS.tiles[1] : COLOURS.tiles[0];
      return {
        centre: [x, 0, z],
        scales: [widthOf(xs), 0.002, widthOf(zs)],
        colour: colour ?? COLOURS.wall,
      };
    }),
  );
}

function wallsOf({ stage }: ArenaPlay): Blot[] {
  return [stage.outline, ...stage.holes].flatMap((ring) =>
    ring.flatMap((corner, index) => {
      const next = ring[(index + 1) % ring.length] ?? corner;
      return (corner.wall ? steps(apart(corner, next), 0.02) : []).map(
        (share): Blot => ({
          centre: between(corner, next, share, KERB),
          scales: [0.012, 0.012, 0.012],
          colour: COLOURS.wall,
        }),
      );
    }),
  );
}

/** A stack of discs, each of which is a shard. */
function shardsOf({ spine, radius, height }: PlayProp): Blot[][] {
  return steps(SHARDS, 1).map((level) =>
    steps(apart(...spine), radius / 2).flatMap((share) =>
      steps(18, 1).map((turn): Blot => {
        const [x, y, z] = between(...spine, share, level * height);
        const [cos, sin] = [Math.cos(2 * Math.PI * turn), Math.sin(2 * Math.PI * turn)];
        const centre: Triple = [x + 0.6 * radius * cos, y, z + 0.6 * radius * sin];
        const shade = 0.7 + 0.15 * cos + 0.15 * level;
        const [r, g, b] = COLOURS.prop;
        return {
          centre,
          scales: [radius / 7, height / SHARDS / 2.5, radius / 7],
          colour: [r * shade, g * shade, b * shade],
        };
      }),
    ),
  );
}

/** The `.splat` format: a centre and scales as floats, then colour, opacity and turn as bytes. */
function splatFileOf(blots: readonly Blot[]): Blob {
  const bytes = new Uint8Array(32 * blots.length);
  const floats = new Float32Array(bytes.buffer);
  for (const [index, { centre, scales, colour }] of blots.entries()) {
    floats.set([...centre, ...scales], 8 * index);
    bytes.set([...colour.map((it) => 255 * it), 255, 255, 128, 128, 128], 32 * index + 24);
  }
  return new Blob([bytes]);
}

export function bareStage(play: ArenaPlay): Place {
  const props = (play.props ?? []).map((prop) => ({ prop, shards: shardsOf(prop) }));
  const blots = [
    ...floorOf(play),
    ...wallsOf(play),
    ...props.flatMap(({ shards }) => shards.flat()),
  ];
  const lookOf = ({ prop, shards }: (typeof props)[number]): LookProp => ({
    id: prop.id,
    name: 'Prop',
    colour: COLOURS.prop,
    shards: shards.map((shard, level) => ({
      count: shard.length,
      centre: between(...prop.spine, 0.5, ((level + 0.5) * prop.height) / SHARDS),
      normal: [0, 1, 0],
      thickness: prop.height / SHARDS / 2,
    })),
  });
  const source = splatFileOf(blots);
  const look: ArenaManifest['look'] = {
    splats: { file: 'stage.splat', count: blots.length, bytes: source.size },
    cover: '',
    light: PLAIN_LIGHT,
    capturePath: [],
    props: props.map(lookOf),
  };
  const splatFile = { source, name: look.splats.file, bytes: source.size };
  return {
    url: 'bare stage',
    unpublished: { manifest: { version: ARENA_VERSION, play, look }, splatFile },
  };
}

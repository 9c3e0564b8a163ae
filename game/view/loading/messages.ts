/** What the page asks of the worker that loads splats, and what it answers. */
import type { PackedSplats } from '@sparkjsdev/spark';
import type { ArenaManifest } from '#contracts/arena.ts';
import type { Occluder } from '../culling/depth-buffer.ts';
import type { Heights } from '../room/survey.ts';
import type { Chunk } from './chunks.ts';
import type { Cuts } from './levels.ts';

export const UP_AXES = ['+y', '-y', '+z'] as const;
export type UpAxis = (typeof UP_AXES)[number];

export interface SplatFile {
  /** A whole address, or a file of the user's. */
  readonly source: string | Blob;
  /** Its ending tells the format. */
  readonly name: string;
  readonly bytes: number;
  /** For a file that is not in arena space. */
  readonly up?: UpAxis;
}

/** The levels are those of the last file that was read. */
export type Order =
  | { readonly wanted: 'splats'; readonly file: SplatFile; readonly arena: ArenaManifest }
  | { readonly wanted: 'levels' };

/** As Spark's `PackedSplats` takes them. */
export interface Packed {
  readonly numSplats: number;
  readonly packedArray: Uint32Array;
  readonly extra: Partial<Record<'sh1' | 'sh2' | 'sh3', Uint32Array>>;
  readonly splatEncoding: PackedSplats['splatEncoding'];
}

export interface Indexed {
  /** The shards in the manifest's order, and then the chunks. */
  readonly splats: Packed;
  /** From the file's space to the arena's, column by column. */
  readonly placement: readonly number[];
  /** Radians about +y from the room's axes, on which all that follows lies, to the arena's. */
  readonly yaw: number;
  readonly shards: readonly Chunk[];
  readonly chunks: readonly Chunk[];
  readonly occluders: readonly Occluder[];
  readonly heights: Heights;
}

export interface Levels {
  readonly splats: Packed;
  readonly runs: Cuts['runs'];
}

export type Answer =
  | { readonly progress: number }
  | { readonly made: Indexed | Levels }
  | { readonly failure: string };

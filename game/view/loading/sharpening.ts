/** A room's way onto the screen: its coarse file, then the whole of it, then its levels of detail. */
import type { ArenaManifest, SplatsEntry } from '#contracts/arena.ts';
import type { Room } from '../room/room.ts';
import type { Downloads } from './download.ts';
import type { Indexed, SplatFile } from './messages.ts';
import { SplatLoader } from './splat-loader.ts';

/** The fight goes on in the coarse room meanwhile. */
const RETRY_MS = [2000, 8000, 30_000];
/** With fewer splats, no budget is ever exceeded. */
export const LEAST_BUDGET = 30_000;

export interface RoomSource {
  readonly arena: ArenaManifest;
  /** The folder of the arena's files, ending in "/". */
  readonly arenaUrl: string;
  /** Stands in for the arena's own splats. */
  readonly splatFile?: SplatFile;
}

export class Sharpening {
  readonly #source: RoomSource;
  readonly #loader = new SplatLoader();
  readonly #coarse: SplatsEntry | null;
  #isClosed = false;

  constructor(source: RoomSource) {
    this.#source = source;
    this.#coarse = source.splatFile ? null : (source.arena.look.coarse ?? null);
  }

  /** What is playable soonest. */
  first(downloads: Downloads): Promise<Indexed> {
    const { arena, arenaUrl, splatFile } = this.#source;
    const entry = this.#coarse ?? arena.look.splats;
    const file = splatFile ?? this.#fileOf(entry);
    const url = splatFile?.name ?? arenaUrl + entry.file;
    return downloads.watch({ name: 'the room', url, bytes: file.bytes }, (report) =>
      this.#loader.splats(file, arena, report),
    );
  }

  /** Never rejects: a room that cannot be sharpened stays as it is. */
  async finish(room: Room, onChange: () => void): Promise<void> {
    try {
      if (this.#coarse) {
        await room.adopt(await this.#whole());
        onChange();
      }
      if (room.splatCount <= LEAST_BUDGET) return;
      await room.adoptLevels(await this.#loader.levels());
      onChange();
    } catch (error) {
      if (!this.#isClosed) console.warn(`The room could not be sharpened: ${String(error)}`);
    } finally {
      this.close();
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#loader.close();
  }

  async #whole(): Promise<Indexed> {
    const { arena } = this.#source;
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.#loader.splats(this.#fileOf(arena.look.splats), arena);
      } catch (error) {
        if (this.#isClosed || attempt === RETRY_MS.length) throw error;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS[attempt]));
      }
    }
  }

  #fileOf({ file, bytes, digest }: SplatsEntry): SplatFile {
    const url = new URL(this.#source.arenaUrl + file, location.href);
    if (digest) url.searchParams.set('digest', digest);
    return { source: url.href, name: file, bytes };
  }
}

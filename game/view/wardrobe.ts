/** Loads fighters' bodies, and keeps their files so that a change of fighters fetches none twice. */

import { type Body, parseBody } from './body/body.ts';
import { haunted } from './course/ghost.ts';
import type { Download, Downloads } from './loading/download.ts';

export const TYPICAL_BYTES = 1_200_000;
/** A match waits no longer for a skin. */
const SKIN_PATIENCE_MS = 30_000;

export interface SkinChoice {
  readonly url: string;
  readonly variant: number;
  /** Brings it to its base's height. */
  readonly scale: number;
}

export interface BodyChoice {
  readonly url: string;
  /** The id of the built-in fighter whose animations it plays. */
  readonly base: string;
  /** 0 for the usual outfit, 1 for the second. */
  readonly variant: number;
  /** Is shown instead, if it loads. */
  readonly skin?: SkinChoice;
  readonly isGhost?: boolean;
}

export type BodyChoices = readonly [BodyChoice, BodyChoice];

export class Wardrobe {
  readonly #files = new Map<string, ArrayBuffer>();
  /** Of skins that have used up their time once. */
  readonly #tooSlow = new Set<string>();

  load([first, second]: BodyChoices, downloads: Downloads): Promise<[Body, Body]> {
    return Promise.all([this.#body(first, downloads), this.#body(second, downloads)]);
  }

  async #body(choice: BodyChoice, downloads: Downloads): Promise<Body> {
    const { url, base, variant, skin, isGhost } = choice;
    const file = { name: 'a fighter', bytes: TYPICAL_BYTES };
    if (skin && !this.#tooSlow.has(skin.url)) {
      try {
        const wanted = { ...file, url: skin.url, patienceMs: SKIN_PATIENCE_MS };
        return await this.#parsed(wanted, downloads, (it) =>
          parseBody(it, base, skin.variant, skin.scale),
        );
      } catch (error) {
        downloads.throwIfAbandoned();
        const { cause } = error as Error;
        if (cause instanceof Error && cause.name === 'TimeoutError') this.#tooSlow.add(skin.url);
        console.warn(`${String(error)} Its base fights in its place.`);
      }
    }
    const body = await this.#parsed({ ...file, url }, downloads, (glb) =>
      parseBody(glb, base, variant),
    );
    return isGhost ? haunted(body) : body;
  }

  #parsed(file: Download, downloads: Downloads, parse: (glb: ArrayBuffer) => Promise<Body>) {
    const kept = this.#files.get(file.url);
    if (kept) return parse(kept);
    return downloads.load(file, async (glb) => {
      const body = await parse(glb);
      this.#files.set(file.url, glb);
      return body;
    });
  }
}

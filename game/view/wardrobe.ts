/** Loads fighters' bodies, and keeps their files so that a change of fighters fetches none twice. */
import { type Body, parseBody } from './body/body.ts';
import type { Downloads } from './download.ts';

const TYPICAL_BYTES = 1_200_000;

export interface BodyChoice {
  readonly url: string;
  /** The id of the built-in fighter whose animations it plays. */
  readonly base: string;
  /** 0 for the usual outfit, 1 for the second. */
  readonly variant: number;
}

export type BodyChoices = readonly [BodyChoice, BodyChoice];

export class Wardrobe {
  readonly #files = new Map<string, ArrayBuffer>();

  load([first, second]: BodyChoices, downloads: Downloads): Promise<[Body, Body]> {
    return Promise.all([this.#body(first, downloads), this.#body(second, downloads)]);
  }

  #body({ url, base, variant }: BodyChoice, downloads: Downloads): Promise<Body> {
    const kept = this.#files.get(url);
    if (kept) return parseBody(kept, base, variant);
    return downloads.load({ name: 'a fighter', url, bytes: TYPICAL_BYTES }, async (glb) => {
      const body = await parseBody(glb, base, variant);
      this.#files.set(url, glb);
      return body;
    });
  }
}

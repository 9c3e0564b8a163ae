/** An empty arena to look around in, on a page that is no game. It draws only while it moves. */
import { firstOrbitIn, moveOrbit, type Orbit } from '#game/view/orbit.ts';
import type { Look } from './backdrop.ts';
import { Picture, type PictureStatus } from './picture.ts';

export class Preview {
  readonly #picture: Picture;
  #orbit: Orbit | null = null;

  /** Shows the arena whose folder is `url` in `container`, until `signal` aborts. */
  constructor(
    container: HTMLElement,
    url: string,
    report: (status: PictureStatus) => void,
    signal: AbortSignal,
  ) {
    this.#picture = new Picture(container, report, signal);
    this.#picture.show({
      arena: { url },
      open: (manifest) => {
        const first = firstOrbitIn(manifest);
        return () => {
          this.#orbit ??= first;
          return this.#orbit;
        };
      },
    });
    this.#picture.drawUntil(signal);
  }

  look(by: Look): void {
    this.#orbit &&= moveOrbit(this.#orbit, by);
  }
}

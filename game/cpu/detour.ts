/** Getting round furniture: when walking brings the CPU no nearer, it steps sideways instead. */
import { distanceBetween, type Point } from '#game/sim/geometry.ts';

/** Less than this in a whole stretch of walking or stepping means that something is in the way. */
const LEAST_PROGRESS = 60;

export class Detour {
  #from: Point | null = null;
  #stepsLeft = 0;
  #stepsNextTime = 2;
  #intoScreen = true;

  /** Call before each stretch of an approach. Null means walk on; otherwise, the way to step. */
  next(position: Readonly<Point>): { readonly intoScreen: boolean } | null {
    const blocked = this.#from !== null && distanceBetween(this.#from, position) < LEAST_PROGRESS;
    this.#from = { x: position.x, z: position.z };
    if (blocked && this.#stepsLeft === 0) {
      // Each failed try goes the other way, and further.
      this.#intoScreen = !this.#intoScreen;
      this.#stepsLeft = this.#stepsNextTime++;
    }
    if (this.#stepsLeft === 0) return null;
    if (--this.#stepsLeft === 0) this.#from = null;
    return { intoScreen: this.#intoScreen };
  }

  arrive(): void {
    this.#from = null;
    this.#stepsLeft = 0;
    this.#stepsNextTime = 2;
  }
}

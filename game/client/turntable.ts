/** Shows a custom fighter from all round, before and after its owner accepts it. */
import { TICKS_PER_SECOND } from '#game/sim/state.ts';
import type { TurntableView } from '#game/view/turntable-view.ts';
import { skinChoiceOf, type Wearable } from './bout.ts';
import { type Act, showcase } from './showcase.ts';
import { Store } from './store.ts';

export { ACTS, type Act } from './showcase.ts';

const RADIANS_PER_SECOND = 0.35;
const FIRST_RADIANS = 0.6;

export interface TurntableState {
  readonly status: 'loading' | 'ready' | 'failed';
  /** The move's name, or why it failed. */
  readonly caption: string;
}

export class Turntable {
  readonly store = new Store<TurntableState>({ status: 'loading', caption: '' });
  #view: Promise<TurntableView> | null = null;
  #show: ReturnType<typeof showcase> | null = null;
  #seconds = 0;
  #radians = FIRST_RADIANS;
  #isSpinning = true;

  /** Draws until `signal` aborts. */
  mount(canvas: HTMLCanvasElement, signal: AbortSignal): void {
    this.#isSpinning = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.#view = import('#game/view/turntable-view.ts').then(({ TurntableView }) => {
      signal.throwIfAborted();
      const view = new TurntableView(canvas);
      let [frame, last] = [0, performance.now()];
      const draw = (now: number): void => {
        this.#draw(view, Math.min(Math.max(now - last, 0) / 1000, 0.25));
        last = now;
        frame = requestAnimationFrame(draw);
      };
      draw(last);
      signal.addEventListener('abort', () => {
        cancelAnimationFrame(frame);
        view.dispose();
      });
      return view;
    });
  }

  async wear(skin: Wearable, signal: AbortSignal): Promise<void> {
    try {
      await (await this.#view)?.dress(skin.base, skinChoiceOf(skin), signal);
      this.store.update({ status: 'ready' });
    } catch (error) {
      if (!signal.aborted)
        this.store.update({ status: 'failed', caption: (error as Error).message });
    }
  }

  play(base: string, act: Act): void {
    this.#show = showcase(base, act);
    this.#seconds = 0;
  }

  /** From then on it stays where it is put. */
  turn(radians: number): void {
    this.#isSpinning = false;
    this.#radians += radians;
  }

  #draw(view: TurntableView, seconds: number): void {
    if (!this.#show || this.store.get().status !== 'ready') return;
    this.#seconds += seconds;
    if (this.#isSpinning) this.#radians += RADIANS_PER_SECOND * seconds;
    const { caption, snapshot } = this.#show(this.#seconds * TICKS_PER_SECOND);
    if (caption !== this.store.get().caption) this.store.update({ caption });
    view.draw(snapshot, this.#radians, seconds);
  }
}

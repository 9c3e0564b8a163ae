/** The small picture in which a step shows itself, again and again, on a bare copy of the stage. */
import type { ArenaPlay } from '#contracts/arena.ts';
import type { TutorialStep } from '#contracts/tutorial.ts';
import { TUTORIAL } from '#game/content/tutorial.ts';
import { TICK_MS } from '#game/match/match.ts';
import { Lesson } from '#game/modes/tutorial/lesson.ts';
import { type Input, NEUTRAL } from '#game/sim/input.ts';
import type { Snapshot } from '#game/sim/snapshot.ts';
import { FIRST_VIEW_SETTINGS } from '#game/view/view-settings.ts';
import { bodiesOf } from '../bout.ts';
import { Picture, type PictureStatus } from '../picture.ts';
import { bareStage } from '../replay/bare-stage.ts';
import { Store } from '../store.ts';

/** The lesson itself has first call on the GPU. */
const TICKS_A_FRAME = { hardware: 2, software: 6 } as const;
const REST_TICKS = 45;

interface Moment {
  readonly snapshot: Snapshot;
  readonly input: Input;
}

interface DemonstrationState {
  /** What the demonstration is holding. */
  readonly input: Input;
  readonly picture: PictureStatus['name'];
}

export class Demonstration {
  readonly store = new Store<DemonstrationState>({ input: NEUTRAL, picture: 'loading' });
  readonly #play: ArenaPlay;
  #moments: readonly Moment[] = [];
  #since = 0;

  constructor(play: ArenaPlay) {
    this.#play = play;
  }

  show(step: TutorialStep): void {
    const lesson = new Lesson(step, TUTORIAL.fighters, this.#play);
    const moments = Array.from(lesson.demonstrate(), (input) => ({
      input,
      snapshot: lesson.snapshot(),
    }));
    for (let rest = 0; rest < REST_TICKS; rest++) {
      lesson.play(NEUTRAL);
      moments.push({ input: NEUTRAL, snapshot: lesson.snapshot() });
    }
    this.#moments = moments;
    this.#since = performance.now();
  }

  /** Call `show` first. The canvas fills `container` until `signal` aborts. */
  mount(container: HTMLElement, signal: AbortSignal): void {
    const report = ({ name }: PictureStatus): void => this.store.update({ picture: name });
    const picture = new Picture(container, report, signal);
    const stride = TICKS_A_FRAME[picture.isSoftware ? 'software' : 'hardware'];
    const shots = (): Snapshot => {
      const tick = Math.floor((performance.now() - this.#since) / TICK_MS) % this.#moments.length;
      const input = this.#moments[tick]?.input ?? NEUTRAL;
      if (input !== this.store.get().input) this.store.update({ input });
      const moment = this.#moments[tick - (tick % stride)];
      if (!moment) throw new Error('A demonstration cannot be drawn before it has a step.');
      return moment.snapshot;
    };
    picture.configure({
      ...FIRST_VIEW_SETTINGS,
      shadows: 'blobs',
      shake: false,
      damageNumbers: false,
    });
    picture.show({ arena: bareStage(this.#play), bodies: bodiesOf(TUTORIAL), open: () => shots });
    picture.drawUntil(signal);
  }
}

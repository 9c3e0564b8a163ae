/** The tutorial as a match runs it and as React sees it: lesson after lesson. */
import type { ArenaPlay } from '#contracts/arena.ts';
import { TUTORIAL } from '#game/content/tutorial.ts';
import type { Playable } from '#game/match/match.ts';
import { Lesson } from '#game/modes/tutorial/lesson.ts';
import type { Solo } from '../solo.ts';
import { Store } from '../store.ts';

/** Ticks for which a success, or a spoiled try, stays on the screen. */
const LINGER_TICKS = 90;

export interface TutorState {
  readonly index: number;
  readonly count: number;
  readonly needed: number;
  /** From 0 to 1: how near the dummy's next attack is. Null if it has none. */
  readonly windUp: number | null;
}

export class Tutor implements Solo {
  readonly store: Store<TutorState>;
  /** Of the tutorial's arena, once it has loaded. */
  play: ArenaPlay | null = null;
  readonly #learnt: (step: string) => void;

  /** It starts at the first step that is not among those `done`. */
  constructor(done: readonly string[], learnt: (step: string) => void) {
    const index = TUTORIAL.steps.findIndex(({ id }) => !done.includes(id));
    this.store = new Store({ index: Math.max(index, 0), count: 0, needed: 1, windUp: null });
    this.#learnt = learnt;
  }

  /** From the next `begin` on. */
  turnTo(index: number): void {
    this.store.update({ index: Math.min(Math.max(index, 0), TUTORIAL.steps.length - 1) });
  }

  begin(play: ArenaPlay): Playable {
    this.play = play;
    let lesson = this.#open(play, 0);
    let spoiledTicks = 0;
    return {
      get config() {
        return lesson.config;
      },
      get state() {
        return lesson.state;
      },
      snapshot: () => lesson.snapshot(),
      play: ([input]) => {
        lesson.play(input);
        this.#publish(lesson);
        if (lesson.ticksSinceDone === 0) this.#learnt(lesson.step.id);
        spoiledTicks = lesson.isSpoiled ? spoiledTicks + 1 : 0;
        const { index } = this.store.get();
        if (lesson.ticksSinceDone === LINGER_TICKS) {
          if (index === TUTORIAL.steps.length - 1) {
            lesson.state = { ...lesson.state, phase: 'matchOver', winner: 0 };
            return;
          }
          this.turnTo(index + 1);
        } else if (spoiledTicks < LINGER_TICKS) return;
        lesson = this.#open(play, lesson.state.tick);
      },
    };
  }

  #open(play: ArenaPlay, tick: number): Lesson {
    const { steps, fighters } = TUTORIAL;
    const lesson = new Lesson(steps[this.store.get().index] ?? steps[0], fighters, play, tick);
    this.#publish(lesson);
    return lesson;
  }

  #publish({ count, needed, partner: { windUp } }: Lesson): void {
    const shown = this.store.get();
    if (count === shown.count && needed === shown.needed && windUp === shown.windUp) return;
    this.store.update({ count, needed, windUp });
  }
}

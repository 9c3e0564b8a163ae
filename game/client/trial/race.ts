/** Time trials in one arena: the ghost to race, the run under way, and what becomes of a finished one. */
import type { ArenaManifest } from '#contracts/arena.ts';
import { trialConfigOf } from '#game/content/course.ts';
import type { Playable } from '#game/match/match.ts';
import { type Circuit, circuitOf, RULES_KEY } from '#game/modes/trial/circuit.ts';
import { type Ghost, readGhost, timeOfGhost, writeGhost } from '#game/replay/ghost.ts';
import { Run } from '#game/replay/run.ts';
import { type Bout, bodiesOf } from '../bout.ts';
import { Leaderboard } from '../leaderboard.ts';
import type { Bodies } from '../room.ts';
import type { Solo } from '../solo.ts';
import { Store } from '../store.ts';
import { bestRunOn, keepIfFaster } from './best-runs.ts';
import { NO_PROGRESS, progressOf, type RunProgress } from './progress.ts';

export interface RaceState extends RunProgress {
  /** Whose ghost is raced in this run. Without a name it is the player's own best. */
  readonly rival: { readonly name: string | null; readonly splits: readonly number[] } | null;
  /** The player's best time before this run. */
  readonly record: number | null;
  /** What has gone wrong with a ghost, or with keeping one. */
  readonly trouble: string | null;
}

export class Race implements Solo {
  readonly store = new Store<RaceState>({
    ...NO_PROGRESS,
    rival: null,
    record: null,
    trouble: null,
  });
  readonly board: Leaderboard;
  readonly #bout: Bout;
  #circuit: Circuit | null = null;
  #best: Ghost | null = null;
  /** From the leaderboard. It is raced in place of the player's own. */
  #chosen: Ghost | null = null;
  #ghostBody: string;

  constructor(bout: Bout, playerName: () => string) {
    this.board = new Leaderboard(bout.arena.id, playerName);
    this.#bout = bout;
    this.#ghostBody = bout.rival?.fighter ?? bout.fighters[0];
  }

  get bodies(): Bodies {
    const base = this.#ghostBody;
    const ghost = { url: `/fighters/${base}.glb`, base, variant: 0, isGhost: true };
    return [bodiesOf(this.#bout)[0], ghost];
  }

  get needsOtherBodies(): boolean {
    return this.#rival !== null && this.#rival.fighter !== this.#ghostBody;
  }

  async prepare({ play }: ArenaManifest): Promise<void> {
    if (this.#circuit) return;
    const circuit = circuitOf(play);
    const { rival } = this.#bout;
    const opened = async (file: Promise<Uint8Array<ArrayBuffer> | undefined>) => {
      try {
        const bytes = await file;
        const ghost = bytes ? await readGhost(bytes) : null;
        if (!ghost || ghost.course === circuit.key) return ghost;
        throw new Error('That ghost ran another course. Reload the page.');
      } catch (error) {
        this.store.update({ trouble: (error as Error).message });
        return null;
      }
    };
    [this.#best, this.#chosen] = await Promise.all([
      opened(bestRunOn(circuit.key).then((best) => best?.ghost)),
      rival ? opened(this.board.ghostOf(rival.id)) : null,
    ]);
    this.#ghostBody = this.#rival?.fighter ?? this.#ghostBody;
    this.#circuit = circuit;
  }

  begin(): Playable {
    const circuit = this.#circuit;
    if (!circuit) throw new Error('A trial cannot begin before it is prepared.');
    const rival = this.#rival;
    const run = new Run(trialConfigOf(circuit.play, circuit.course, this.#bout.fighters[0]), rival);
    const name = this.#chosen ? (this.#bout.rival?.name ?? null) : null;
    this.store.update({
      ...progressOf(run),
      rival: rival && { name, splits: rival.splits },
      record: this.#best && timeOfGhost(this.#best),
    });
    return {
      config: run.config,
      get state() {
        return run.state;
      },
      snapshot: () => run.snapshot(),
      play: (inputs) => {
        const wasRunning = run.time === null;
        run.play(inputs);
        this.store.update(progressOf(run));
        if (wasRunning && run.time !== null) void this.#finish(run, circuit.key);
      },
    };
  }

  get #rival(): Ghost | null {
    return this.#chosen ?? this.#best;
  }

  async #finish(run: Run, course: string): Promise<void> {
    const [fighter] = this.#bout.fighters;
    const ghost = run.toGhost({ course, fighter });
    const ticks = timeOfGhost(ghost);
    const isBest = !this.#best || ticks < timeOfGhost(this.#best);
    if (isBest) this.#best = ghost;
    const own = { course, ticks, fighter, rules: RULES_KEY, inputs: run.inputs };
    const isStored = !isBest || (await keepIfFaster({ ...own, ghost: await writeGhost(ghost) }));
    const unsaved =
      'This browser would not store the run. It is your ghost until you leave the page.';
    this.store.update({ trouble: isStored ? null : unsaved });
    const best = await bestRunOn(course);
    const { inputs, ...facts } = best?.rules === RULES_KEY ? best : own;
    await this.board.offer(facts.ticks, {
      course,
      fighter: facts.fighter,
      rules: RULES_KEY,
      inputs,
    });
  }
}

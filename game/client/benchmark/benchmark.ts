/** Flies through a room, plays the fixed fight in it as the game would, and times the frames. */

import { ARENA_VERSION, type ArenaManifest } from '#contracts/arena.ts';
import { FLYOVER_TICKS } from '#game/content/cutscenes.ts';
import { TICK_MS } from '#game/match/match.ts';
import type { FightView } from '#game/view/fight-view.ts';
import { graphicsName } from '#game/view/gpu.ts';
import type { UpAxis } from '#game/view/loading/messages.ts';
import { lap, startLaps } from '#game/view/timing.ts';
import { bodiesOf } from '../bout.ts';
import { PLAIN_LIGHT } from '../plain-light.ts';
import { type Place, Room } from '../room.ts';
import { study } from '../study.ts';
import { FIGHTERS, fixedFight } from './fixed-fight.ts';
import { type Verdict, verdictOn } from './verdict.ts';

export { UP_AXES, type UpAxis } from '#game/view/loading/messages.ts';
export { GATE } from './verdict.ts';

export interface Result extends Verdict {
  readonly framesMs: readonly number[];
  readonly splats: number;
  readonly loadSeconds: number;
  /** The least that slow frames brought them down to. */
  readonly leastScale: number;
  readonly leastBudget: number;
  readonly pixels: readonly [number, number];
  readonly graphics: string;
}

export interface Trial {
  readonly place: Place;
  readonly seconds: number;
  report(stage: 'loading' | 'sharpening' | 'running', fraction: number): void;
}

/** A bare stage in the middle of a file that is no arena. */
export function placeOf(file: File, up: UpAxis): Place {
  const corner = (x: number, z: number) => ({ x, z, wall: false });
  const manifest: ArenaManifest = {
    version: ARENA_VERSION,
    play: {
      stage: { outline: [corner(-2, -2), corner(2, -2), corner(2, 2), corner(-2, 2)], holes: [] },
      spawns: [corner(-1, 0), corner(1, 0)],
      fighterScale: 0.8,
    },
    look: {
      splats: { file: file.name, count: 0, bytes: file.size },
      cover: '',
      light: PLAIN_LIGHT,
      capturePath: [],
    },
  };
  const splatFile = { source: file, name: file.name, bytes: file.size, up };
  return { url: '', unpublished: { manifest, splatFile } };
}

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** A frame lasts until the next one is sent to the GPU, so those that are skipped count too. */
async function fly(view: FightView, { play }: ArenaManifest, trial: Trial, signal: AbortSignal) {
  const fight = fixedFight(play);
  const first = fight(0);
  view.configure({ debugLayers: ['userTiming'] });
  view.flyOver(first, 0);
  await view.settled();

  const framesMs: number[] = [];
  let { frames, scale: leastScale, budget: leastBudget } = view.statistics();
  const start = await nextFrame();
  let [last, reported] = [start, start];
  while (last - start < 1000 * trial.seconds) {
    const time = await nextFrame();
    signal.throwIfAborted();
    const tick = (time - start) / TICK_MS;
    if (tick < FLYOVER_TICKS) view.flyOver(first, tick);
    else {
      startLaps();
      const snapshot = fight(Math.round(tick - FLYOVER_TICKS));
      lap('sim');
      view.draw(snapshot);
    }
    const now = view.statistics();
    if (now.frames === frames) continue;
    framesMs.push(time - last);
    [frames, last] = [now.frames, time];
    [leastScale, leastBudget] = [
      Math.min(leastScale, now.scale),
      Math.min(leastBudget, now.budget),
    ];
    if (time - reported < 500) continue;
    reported = time;
    trial.report('running', (time - start) / (1000 * trial.seconds));
  }
  return { ...verdictOn(framesMs), framesMs, leastScale, leastBudget };
}

/** Draws into `container`, with the default settings. Rejects with a message for the user. */
export async function runBenchmark(
  container: HTMLElement,
  trial: Trial,
  stopped: AbortSignal,
): Promise<Result> {
  const spoilt = new AbortController();
  const signal = AbortSignal.any([stopped, spoilt.signal]);
  const spoil = (why: string) => () => spoilt.abort(new Error(why));
  const hidden = spoil('The tab was hidden, and a hidden tab draws nothing. Keep it in view.');
  const began = performance.now();
  const bodies = bodiesOf({ fighters: FIGHTERS });
  const room = new Room(container, trial.place, bodies, {
    progressed: ({ fraction }) => trial.report('loading', fraction),
    changed() {},
    lost: spoil('The graphics card dropped the picture. The room may be too large for it.'),
  });
  signal.addEventListener('abort', () => room.close());
  try {
    const { view, manifest } = await room.with(bodies);
    const loadSeconds = (performance.now() - began) / 1000;
    trial.report('sharpening', 1);
    await Promise.all([view.sharpened, study(FIGHTERS)]);
    document.addEventListener('visibilitychange', hidden, { signal });
    trial.report('running', 0);
    const flown = await fly(view, manifest, trial, signal);
    const pixels = [container.clientWidth, container.clientHeight].map((it) =>
      Math.round(it * devicePixelRatio),
    );
    const { splats } = view.statistics();
    return {
      ...flown,
      splats,
      loadSeconds,
      graphics: graphicsName(),
      pixels: [pixels[0] ?? 0, pixels[1] ?? 0],
    };
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    spoilt.abort();
  }
}

/** Plays one effect over and over between two fighters, in a real room. */
import { Vector3 } from 'three';
import type { ArenaPlay } from '#contracts/arena.ts';
import type { Effect } from '#contracts/effect.ts';
import { TICK_MS } from '#game/match/match.ts';
import { faceOff } from '#game/modes/staging/face-off.ts';
import type { Snapshot } from '#game/sim/snapshot.ts';
import { bodiesOf } from './bout.ts';
import { Picture, type PictureStatus, type Take } from './picture.ts';

const PAUSE_TICKS = 20;
const HEIGHTS = { chest: 1.3, floor: 0 };

export interface Playback {
  readonly effect: Effect;
  readonly at: keyof typeof HEIGHTS;
  /** Metres. */
  readonly size: number;
  readonly force: number;
  readonly speed: number;
  /** Null while it plays. */
  readonly heldTick: number | null;
}

export function lengthOf({ emitters }: Effect): number {
  return Math.ceil(Math.max(...emitters.map(({ delay, over, life }) => delay + over + life[1])));
}

function atSpawns({ spawns, fighterScale }: ArenaPlay): { snapshot: Snapshot; middle: Vector3 } {
  const [first, second] = spawns.map(({ x, z }) => {
    const [startX, startZ] = [(1000 * x) / fighterScale, (1000 * z) / fighterScale];
    return { x: startX, z: startZ, startX, startZ };
  });
  const radians = Math.atan2(spawns[1].z - spawns[0].z, spawns[1].x - spawns[0].x);
  const middle = new Vector3(spawns[0].x + spawns[1].x, 0, spawns[0].z + spawns[1].z);
  return {
    snapshot: { ...faceOff({ radians, first, second }), phaseTicks: 1000 },
    middle: middle.divideScalar(2 * fighterScale),
  };
}

export class EffectPreview {
  playback: Playback;

  /** Draws in `container` until `signal` aborts. */
  constructor(
    container: HTMLElement,
    { url, playback }: { url: string; playback: Playback },
    report: (status: PictureStatus) => void,
    signal: AbortSignal,
  ) {
    this.playback = playback;
    const picture = new Picture(container, report, signal);
    picture.show({
      arena: { url },
      bodies: bodiesOf({ fighters: ['boxer', 'kicker'] }),
      open: ({ play }) => this.#takes(play),
    });
    picture.drawUntil(signal);
  }

  #takes(play: ArenaPlay): () => Take {
    const { snapshot, middle } = atSpawns(play);
    let shown: { playback: Playback; age: number; take: Take } | null = null;
    return () => {
      const { playback } = this;
      const { effect, at, size, force, speed, heldTick } = playback;
      const ticks = (speed * performance.now()) / TICK_MS;
      const repeats = effect.emitters.every((it) => it.repeats);
      const age = heldTick ?? (repeats ? ticks : ticks % (lengthOf(effect) + PAUSE_TICKS));
      if (shown?.playback !== playback || shown.age !== age) {
        const cue = { origin: middle.clone().setY(HEIGHTS[at]), age, size, force };
        shown = { playback, age, take: (view) => view.draw(snapshot, { trial: { effect, cue } }) };
      }
      return shown.take;
    };
  }
}

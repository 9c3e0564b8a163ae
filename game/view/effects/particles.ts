/** Plays effects: a mark for each particle that is alive. It allocates nothing. */
import { Color, MathUtils, Vector3 } from 'three';
import type { Effect, Emitter } from '#contracts/effect.ts';
import { UP } from '../body/skeleton.ts';
import type { Shot } from '../camera/shot.ts';
import { faded, fly, launch, type Particle } from './flight.ts';
import { type Corners, type Ink, Marks, scatter } from './marks.ts';

const { degToRad, lerp } = MathUtils;

/** Metres above the floor at which a mark lies on it. */
const ON_THE_FLOOR = 0.01;
/** Ticks over which a particle's heading is taken. */
const GLANCE = 0.5;

/** One playing of an effect. */
export interface Cue {
  /** In metres at fighter scale on arena axes, and how much nearer to the camera it is drawn. */
  readonly origin: Vector3;
  readonly standoff?: number;
  /** Ticks since it began. */
  readonly age: number;
  readonly seed?: number;
  /** Metres. */
  readonly size?: number;
  /** 1 if its x is screen-right, or -1. */
  readonly onwards?: number;
  readonly force?: number;
  readonly opacity?: number;
  /** In place of the effect's. */
  readonly colour?: Color;
}

const colours = new Map<string, Color>();

export function colourOf(written: string): Color {
  const colour = colours.get(written) ?? new Color(written);
  colours.set(written, colour);
  return colour;
}

const vectors = (): Corners => [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
const corners = vectors();
const [place, earlier, lengthwise, crosswise] = vectors();
const particle: Particle = { start: new Vector3(), velocity: new Vector3(), life: 1 };
const ink: Ink = { shape: 'glow', colour: new Color(), opacity: 1, heat: 0, detail: 0 };

export class Particles {
  readonly marks = new Marks();
  readonly right = new Vector3(1, 0, 0);
  readonly towardsCamera = new Vector3(0, 0, 1);

  /** Forgets the last frame's marks. */
  begin(shot: Shot): void {
    this.marks.count = 0;
    this.right.copy(shot.right);
    this.towardsCamera.copy(shot.towardsCamera);
  }

  play(effect: Effect, cue: Cue): void {
    if (!Number.isFinite(cue.age)) return;
    let seed = cue.seed ?? 0;
    for (const emitter of effect.emitters) {
      seed += 101;
      const { count, delay, over, life, repeats } = emitter;
      if ((cue.force ?? 0) < emitter.leastForce || cue.age < delay) continue;
      if (!repeats && cue.age >= delay + over + life[1]) continue;
      ink.colour = emitter.colour
        ? colourOf(emitter.colour)
        : (cue.colour ?? colourOf(effect.colour));
      for (let index = 0; index < count; index++) {
        particle.life = lerp(life[0], life[1], scatter(seed, index, 6));
        const lead = repeats ? particle.life * scatter(seed, index, 7) : 0;
        const age = cue.age - delay - (over * index) / count + lead;
        const births = Math.floor(age / particle.life);
        if (births < 0 || (births > 0 && !repeats)) continue;
        this.#mark(emitter, cue, index, seed + births, age - births * particle.life);
      }
    }
  }

  #mark(emitter: Emitter, cue: Cue, index: number, seed: number, born: number): void {
    const { size = 1, onwards = 1 } = cue;
    const { length, width = length, heat, thickness, facing } = emitter;
    // It is first seen at the end of its first tick.
    const lived = (born + 1) / (particle.life + 1);
    const age = lived * particle.life;
    launch(emitter, index, seed, particle);
    fly(emitter, particle, age, place);

    let radians = degToRad(
      emitter.degrees + (emitter.spin * age * (2 * scatter(seed, index, 8) - 1)) / 60,
    );
    if (facing === 'motion') {
      fly(emitter, particle, age - GLANCE, earlier);
      radians += Math.atan2(place.y - earlier.y, place.x - earlier.x);
    }
    const grown = 1 - (1 - lived) ** 2;
    const scale = size * (1 + emitter.variety * (2 * scatter(seed, index, 9) - 1));
    const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
    const second = facing === 'floor' ? this.towardsCamera : UP;
    lengthwise
      .copy(second)
      .multiplyScalar(sin)
      .addScaledVector(this.right, onwards * cos);
    crosswise
      .copy(second)
      .multiplyScalar(cos)
      .addScaledVector(this.right, -onwards * sin);
    lengthwise.multiplyScalar(scale * lerp(length[0], length[1], grown));
    crosswise.multiplyScalar(scale * lerp(width[0], width[1], grown));

    const { x, y, z } = place.multiplyScalar(size);
    place
      .copy(cue.origin)
      .addScaledVector(this.right, onwards * x)
      .addScaledVector(this.towardsCamera, z + (facing === 'floor' ? 0 : (cue.standoff ?? 0)));
    place.y = facing === 'floor' ? ON_THE_FLOOR : Math.max(place.y + y, ON_THE_FLOOR);
    for (let corner = 0; corner < 4; corner++) {
      corners[corner]
        ?.copy(place)
        .addScaledVector(lengthwise, corner & 2 ? 1 : -1)
        .addScaledVector(crosswise, corner & 1 ? 1 : -1);
    }

    ink.shape = emitter.look;
    ink.opacity = emitter.opacity * (cue.opacity ?? 1) * faded(emitter.affectors, lived);
    ink.heat = lerp(heat[0], heat[1], lived);
    ink.detail =
      emitter.look === 'ring' ? lerp(thickness[0], thickness[1], lived) : scatter(seed, index, 10);
    this.marks.add(corners, ink);
  }
}

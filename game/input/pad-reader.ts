/** What a gamepad is holding, however oddly it reports it. */
import type { Source } from './layout.ts';

export interface PadReading {
  readonly mapping: string;
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

/** Shares of the way from an axis's rest to its end. They differ, so that a tremble is no tap. */
const PRESS_TRAVEL = 0.52;
const RELEASE_TRAVEL = 0.42;

const CENTRE = 0.15;
const END = 0.7;
/** An axis that stays this long in the centre rests there, whatever it seemed to do before. */
const SETTLE_MS = 300;
/** The first two axes are a stick on every pad. */
const FIRST_TRIGGER_AXIS = 2;

/** A hat switch is one axis that goes clockwise from -1 (up) to 1, and rests far outside them. */
const USUAL_HAT_AXIS = 9;
const HAT_REST = 1.05;
const HAT_TOLERANCE = 0.2;
const HAT: readonly (readonly Source[])[] = [
  ['hatUp'],
  ['hatUp', 'hatRight'],
  ['hatRight'],
  ['hatDown', 'hatRight'],
  ['hatDown'],
  ['hatDown', 'hatLeft'],
  ['hatLeft'],
  ['hatUp', 'hatLeft'],
];

export class PadReader {
  readonly #axes: Axis[] = [];

  /** Buttons come first: a trigger that is reported twice is better bound as a button. */
  read({ mapping, axes, buttons }: PadReading, time: number): Set<Source> {
    const held = buttons.flatMap(({ pressed }, index) => (pressed ? [`button${index}`] : []));
    axes.forEach((value, index) => {
      this.#axes[index] ??= new Axis(index, mapping === 'standard', value);
      held.push(...this.#axes[index].read(value, time));
    });
    return new Set(held);
  }
}

/** Learns, on a pad that the browser has no mapping for, what an axis is and where it rests. */
class Axis {
  readonly #index: number;
  #isHat: boolean;
  #rest: number;
  /** A trigger may read 0 until it is first pulled, and only then show that it rests at -1. */
  #mayBeTrigger: boolean;
  #furthest: number | null = null;
  #centredSince: number | null = null;
  #way = 0;

  constructor(index: number, mapped: boolean, first: number) {
    this.#index = index;
    this.#isHat = !mapped && index === USUAL_HAT_AXIS;
    this.#rest = mapped || Math.abs(first) < CENTRE ? 0 : first;
    this.#mayBeTrigger = !mapped && first === 0 && index >= FIRST_TRIGGER_AXIS;
  }

  read(value: number, time: number): readonly Source[] {
    this.#isHat ||= Math.abs(value) > HAT_REST;
    if (this.#isHat) return hatSources(value);
    this.#spotTrigger(value);
    this.#settle(value, time);

    const way = Math.sign(value - this.#rest);
    // Towards the end that it rests at, an axis has nowhere to go.
    const room = Math.max(Math.abs(way - this.#rest), 1 - END);
    const travel = Math.abs(value - this.#rest) / room;
    const pressed = travel > (way === this.#way ? RELEASE_TRAVEL : PRESS_TRAVEL);
    this.#way = pressed ? way : 0;
    return pressed ? [`axis${this.#index}${way < 0 ? '-' : '+'}`] : [];
  }

  /** An analogue trigger's first word is "nearly -1". A digital one goes to 1, and then to -1. */
  #spotTrigger(value: number): void {
    if (!this.#mayBeTrigger || (value === 0 && this.#furthest === null)) return;
    const pulled = this.#furthest === null ? value > -1 : this.#furthest > END;
    if (value < -END && pulled) this.#rest = -1;
    this.#furthest = Math.max(this.#furthest ?? value, value);
    this.#mayBeTrigger = this.#rest === 0 && Math.abs(value) >= CENTRE;
  }

  /** A pad shows up when it is first used, so its stick may have been tilted at the time. */
  #settle(value: number, time: number): void {
    this.#centredSince = Math.abs(value) < CENTRE ? (this.#centredSince ?? time) : null;
    if (this.#centredSince !== null && time - this.#centredSince >= SETTLE_MS) this.#rest = 0;
  }
}

function hatSources(value: number): readonly Source[] {
  const position = ((value + 1) * (HAT.length - 1)) / 2;
  const nearest = Math.round(position);
  return (Math.abs(position - nearest) < HAT_TOLERANCE && HAT[nearest]) || [];
}

/** The fight's music: eight bars in E minor, as layers for the synthesiser. */
import type { Layer } from './synth.ts';

const BEATS_PER_MINUTE = 138;
const STEP_SECONDS = 60 / BEATS_PER_MINUTE / 4;
const STEPS_PER_BAR = 16;
const LOW_E_HERTZ = 82.41;

/** For each bar, its root in semitones from E. */
const ROOTS = [0, 0, -4, -2, 0, 0, 3, -5];

interface Part {
  /** A character a step: a dot rests, and a hexadecimal digit is semitones above the root. */
  readonly bar: string;
  sound(hertz: number): Layer;
}

const PARTS: Record<string, Part> = {
  kick: {
    bar: '0...0...0...0..0',
    sound: () => ({ wave: 'sine', hertz: [140, 35], seconds: 0.2, gain: 0.6 }),
  },
  snare: {
    bar: '....0.......0...',
    sound: () => ({ wave: 'noise', hertz: [2200, 1400], seconds: 0.18, gain: 0.4 }),
  },
  hat: {
    bar: '..0...0...0..00.',
    sound: () => ({ wave: 'noise', hertz: [6500], seconds: 0.05, gain: 0.1 }),
  },
  bass: {
    bar: '.00c.00.0.c0.07.',
    sound: (hertz) => ({ wave: 'saw', hertz: [hertz], seconds: 0.2, gain: 0.2 }),
  },
  lead: {
    bar: 'c..7..c...e.c.7.',
    sound: (hertz) => ({ wave: 'saw', hertz: [4 * hertz], seconds: 0.3, gain: 0.06 }),
  },
};

export const MUSIC_SECONDS = ROOTS.length * STEPS_PER_BAR * STEP_SECONDS;

export function musicLayers(): Layer[] {
  const layers: Layer[] = [];
  for (const [barIndex, root] of ROOTS.entries()) {
    for (const { bar, sound } of Object.values(PARTS)) {
      for (const [step, note] of [...bar].entries()) {
        if (note === '.') continue;
        const hertz = LOW_E_HERTZ * 2 ** ((root + Number.parseInt(note, 16)) / 12);
        layers.push({ ...sound(hertz), delay: (barIndex * STEPS_PER_BAR + step) * STEP_SECONDS });
      }
    }
  }
  return layers;
}

/** Every sound effect, as layers for the synthesiser. */
import type { Layer } from './synth.ts';

/** A thump in the chest under a slap of skin. `weight` runs from 1, a jab, to 3. */
function blow(weight: number): Layer[] {
  return [
    {
      wave: 'sine',
      hertz: [220 - 30 * weight, 42],
      seconds: 0.08 + 0.09 * weight,
      gain: 0.55 * weight,
    },
    { wave: 'noise', hertz: [2400, 500], seconds: 0.05 + 0.04 * weight, gain: 0.7 + 0.2 * weight },
  ];
}

/** A struck plate's partials are no harmonics of each other. */
function strikeOfBell(delay: number): Layer[] {
  return [1, 2.32, 4.25].map((partial) => ({
    wave: 'sine',
    hertz: [980 * partial],
    seconds: 1.2 / Math.sqrt(partial),
    gain: 0.22 / partial,
    delay,
  }));
}

export const VOICES = {
  hit: blow(1),
  heavyHit: blow(2),
  counterHit: [...blow(2), { wave: 'saw', hertz: [1400, 700], seconds: 0.25, gain: 0.18 }],
  knockout: [...blow(3), { wave: 'noise', hertz: [900, 60], seconds: 1.3, gain: 0.6 }],
  block: [
    { wave: 'noise', hertz: [1100, 800], seconds: 0.06, gain: 0.6 },
    { wave: 'sine', hertz: [340, 220], seconds: 0.06, gain: 0.3 },
  ],
  swing: [{ wave: 'noise', hertz: [500, 1900], seconds: 0.16, attack: 0.06, gain: 0.2 }],
  scuff: [{ wave: 'noise', hertz: [1500, 700], seconds: 0.16, attack: 0.03, gain: 0.13 }],
  step: [{ wave: 'noise', hertz: [260, 140], seconds: 0.07, gain: 0.2 }],
  fall: [
    { wave: 'sine', hertz: [95, 38], seconds: 0.3, gain: 0.7 },
    { wave: 'noise', hertz: [400, 120], seconds: 0.22, gain: 0.5 },
  ],
  bell: [...strikeOfBell(0), ...strikeOfBell(0.17)],
  fanfare: [330, 392, 494, 659].map((hertz, note) => ({
    wave: 'saw',
    hertz: [hertz],
    seconds: 0.9,
    gain: 0.1,
    delay: 0.09 * note,
  })),
  menuMove: [{ wave: 'sine', hertz: [880], seconds: 0.06, gain: 0.12 }],
  menuConfirm: [
    { wave: 'sine', hertz: [660], seconds: 0.08, gain: 0.15 },
    { wave: 'sine', hertz: [990], seconds: 0.16, gain: 0.15, delay: 0.06 },
  ],
} satisfies Record<string, readonly Layer[]>;

export type Voice = keyof typeof VOICES;

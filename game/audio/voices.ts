/** Every sound effect, as layers for the synthesiser. */
import type { Layer } from './synth.ts';

const after = (seconds: number, layers: readonly Layer[]): Layer[] =>
  layers.map((layer) => ({ ...layer, delay: (layer.delay ?? 0) + seconds }));

/** A thump in the chest under a slap of skin. `weight` runs from 1, a jab, to 3. */
const blow = (weight: number): Layer[] => [
  {
    wave: 'sine',
    hertz: [220 - 30 * weight, 42],
    seconds: 0.08 + 0.09 * weight,
    gain: 0.55 * weight,
  },
  { wave: 'noise', hertz: [2400, 500], seconds: 0.05 + 0.04 * weight, gain: 0.7 + 0.2 * weight },
  { wave: 'noise', hertz: [5200, 3000], seconds: 0.02, gain: 0.4 },
];

/** A limb through the air: the heavier, the longer and the lower. */
const whoosh = (weight: number): Layer[] => [
  {
    wave: 'noise',
    hertz: [800 / weight, 2800 / weight],
    seconds: 0.08 + 0.07 * weight,
    attack: 0.02 + 0.035 * weight,
    gain: 0.1 + 0.06 * weight,
  },
];

/** A body against a floor, which then settles. */
const thud = (weight: number): Layer[] => [
  { wave: 'sine', hertz: [105, 34], seconds: 0.2 + 0.13 * weight, gain: 0.65 * weight },
  { wave: 'noise', hertz: [520, 110], seconds: 0.14 + 0.09 * weight, gain: 0.5 * weight },
  { wave: 'noise', hertz: [340, 150], seconds: 0.12, gain: 0.25, delay: 0.11 },
];

/** A struck plate's partials are no harmonics of each other. */
const metal = (hertz: number, seconds: number, gain: number): Layer[] =>
  [1, 2.32, 4.25].map((partial) => ({
    wave: 'sine',
    hertz: [hertz * partial],
    seconds: seconds / Math.sqrt(partial),
    gain: gain / partial,
  }));

const rustle = (seconds: number, gain: number): Layer[] => [
  { wave: 'noise', hertz: [1500, 700], seconds, attack: seconds / 5, gain },
];

const footfall = (gain: number): Layer[] => [
  { wave: 'noise', hertz: [260, 140], seconds: 0.07, gain },
  { wave: 'sine', hertz: [120, 60], seconds: 0.06, gain: gain / 2 },
];

/** Two saws that beat against each other. */
const growl = (from: number, to: number, seconds: number, gain: number): Layer[] =>
  [1, 1.04].map((detune) => ({
    wave: 'saw',
    hertz: [from * detune, to * detune],
    brightness: [400, 3200],
    seconds,
    attack: seconds / 2,
    gain,
  }));

/** `notes` are semitones above the E over middle C. */
const brass = (notes: readonly number[], seconds: number): Layer[] =>
  notes.flatMap((note) =>
    [0.997, 1.003].map((detune) => ({
      wave: 'saw',
      hertz: [329.63 * detune * 2 ** (note / 12)],
      brightness: [4200, 1200],
      seconds,
      attack: 0.015,
      hold: seconds / 4,
      gain: 0.09,
    })),
  );

const blip = (hertz: number, seconds: number): Layer[] => [
  { wave: 'sine', hertz: [hertz], seconds, gain: 0.16 },
];

/** Sounds of bodies. Their pitch varies a little from one time to the next. */
export const BODY_VOICES = {
  hit: blow(1),
  heavyHit: blow(2),
  jolt: [...blow(0.9), ...footfall(0.5)],
  counterHit: [
    ...blow(2.3),
    { wave: 'saw', hertz: [1400, 500], seconds: 0.28, gain: 0.3 },
    { wave: 'noise', hertz: [6000, 1800], seconds: 0.3, gain: 0.35 },
  ],
  punish: [
    ...blow(1.5),
    ...after(0.045, [{ wave: 'noise', hertz: [4200, 2400], seconds: 0.12, gain: 0.7 }]),
    { wave: 'saw', hertz: [500, 1500], seconds: 0.16, gain: 0.2 },
  ],
  block: [
    { wave: 'noise', hertz: [1100, 800], seconds: 0.06, gain: 0.6 },
    { wave: 'sine', hertz: [340, 220], seconds: 0.06, gain: 0.3 },
  ],
  armour: [...blow(0.8), ...metal(410, 0.45, 0.5)],
  parry: [
    { wave: 'noise', hertz: [1600, 5200], seconds: 0.12, gain: 0.6 },
    ...metal(1560, 0.4, 0.25),
  ],
  grab: [
    { wave: 'noise', hertz: [900, 500], seconds: 0.06, gain: 0.6 },
    ...after(0.05, [...footfall(0.5), ...rustle(0.25, 0.3)]),
  ],
  throw: [...blow(1.6), ...thud(2)],
  throwBreak: [
    { wave: 'noise', hertz: [3200, 1500], seconds: 0.09, gain: 0.9 },
    { wave: 'sine', hertz: [420, 160], seconds: 0.12, gain: 0.5 },
    ...metal(1170, 0.3, 0.2),
    ...after(0.05, rustle(0.25, 0.25)),
  ],
  wallSplat: [
    ...thud(2),
    { wave: 'noise', hertz: [1900, 700], seconds: 0.16, gain: 0.9 },
    // Things rattle on their shelves.
    ...[0.12, 0.19, 0.28, 0.4].flatMap((delay, index) =>
      after(delay, metal(1900 + 370 * index, 0.07, 0.14 - 0.025 * index)),
    ),
  ],
  /** A prop breaks, and its pieces land. */
  smash: [
    { wave: 'noise', hertz: [3400, 900], seconds: 0.11, gain: 0.85 },
    { wave: 'sine', hertz: [210, 70], seconds: 0.14, gain: 0.45 },
    ...[0.04, 0.3, 0.37, 0.46, 0.52, 0.66].map(
      (delay, index): Layer => ({
        wave: 'noise',
        hertz: [1700 - 170 * index, 600],
        seconds: 0.05,
        gain: 0.42 - 0.05 * index,
        delay,
      }),
    ),
  ],
  lightSwing: whoosh(1),
  swing: whoosh(1.8),
  heavySwing: whoosh(3),
  scuff: rustle(0.16, 0.13),
  step: footfall(0.18),
  runStep: [...footfall(0.36), { wave: 'noise', hertz: [1800, 1100], seconds: 0.05, gain: 0.1 }],
  jump: [
    ...footfall(0.3),
    { wave: 'noise', hertz: [400, 1500], seconds: 0.24, attack: 0.07, gain: 0.14 },
  ],
  land: [...footfall(0.5), ...after(0.035, footfall(0.35))],
  roll: [...rustle(0.45, 0.18), ...after(0.1, footfall(0.3)), ...after(0.3, footfall(0.35))],
  fall: thud(1),
  slam: thud(1.9),
} satisfies Record<string, readonly Layer[]>;

const MATCH_VOICES = {
  rage: [...growl(55, 82, 0.7, 0.22), ...after(0.2, thud(0.5))],
  rageMove: [
    ...metal(220, 0.9, 0.4),
    ...growl(82, 330, 0.7, 0.3),
    { wave: 'noise', hertz: [300, 5000], seconds: 0.6, attack: 0.38, gain: 0.4 },
  ],
  slowMotion: [
    { wave: 'noise', hertz: [3000, 120], seconds: 1.1, attack: 0.08, gain: 0.35 },
    // A heartbeat.
    ...[0.25, 0.45, 1, 1.2].flatMap((delay) =>
      after(delay, [{ wave: 'sine', hertz: [85, 45], seconds: 0.2, attack: 0.01, gain: 0.7 }]),
    ),
  ],
  knockout: [...blow(3), { wave: 'noise', hertz: [900, 60], seconds: 1.3, gain: 0.6 }],
  round: [...thud(0.9), ...metal(147, 1.4, 0.3)],
  bell: [0, 0.17].flatMap((delay) => after(delay, metal(980, 1.2, 0.22))),
  roundWon: [
    ...brass([-5, 0], 0.16),
    ...after(0.14, brass([-2, 2], 0.16)),
    ...after(0.28, brass([0, 4, 7], 1.1)),
  ],
  matchWon: [
    ...[0, 0.14, 0.28].flatMap((delay) => after(delay, brass([-5, 0, 4], 0.16))),
    ...after(0.42, brass([-4, 0, 3, 8], 0.55)),
    ...after(0.84, brass([-2, 2, 5, 10], 0.55)),
    ...after(1.26, [
      ...brass([-12, 0, 4, 7, 12], 1.8),
      { wave: 'noise', hertz: [6500, 4000], seconds: 1.5, gain: 0.16 },
    ]),
  ],
} satisfies Record<string, readonly Layer[]>;

const MENU_VOICES = {
  menuMove: blip(880, 0.06),
  menuConfirm: [...blip(660, 0.08), ...after(0.06, blip(990, 0.16))],
  menuBack: [...blip(660, 0.08), ...after(0.06, blip(440, 0.14))],
  menuPick: [...blow(0.7), ...metal(880, 0.6, 0.2)],
  menuRefuse: [0, 0.1].flatMap((delay) =>
    after(delay, [{ wave: 'saw', hertz: [140], brightness: [900], seconds: 0.1, gain: 0.3 }]),
  ),
} satisfies Record<string, readonly Layer[]>;

export const VOICES = { ...MENU_VOICES, ...BODY_VOICES, ...MATCH_VOICES };

export type Voice = keyof typeof VOICES;

/** The two pieces of music, and the instruments that play them. */
import type { Chord, Instrument, Part, Score } from './score.ts';
import type { Layer } from './synth.ts';

const kick: Instrument = () => [{ wave: 'sine', hertz: [150, 36], seconds: 0.22, gain: 0.6 }];
const snare: Instrument = () => [
  { wave: 'noise', hertz: [2600, 1500], seconds: 0.2, gain: 0.42 },
  { wave: 'sine', hertz: [230, 160], seconds: 0.1, gain: 0.25 },
];
const rim: Instrument = () => [{ wave: 'noise', hertz: [1900, 1500], seconds: 0.14, gain: 0.22 }];
const hat: Instrument = (_, seconds) => [
  { wave: 'noise', hertz: [6800], seconds: 0.6 * seconds, gain: 0.09 },
];
const cymbal: Instrument = () => [{ wave: 'noise', hertz: [6400, 4600], seconds: 1.6, gain: 0.14 }];

const bass: Instrument = (hertz, seconds) => {
  const shape = { seconds: seconds + 0.08, hold: 0.5 * seconds };
  return [
    { wave: 'saw', hertz: [hertz], brightness: [1900, 320], gain: 0.21, ...shape },
    { wave: 'sine', hertz: [hertz], gain: 0.06, ...shape },
  ];
};

/** Saws at these multiples of the note's pitch. */
const saws = (hertz: number, multiples: number[], shape: Omit<Layer, 'wave' | 'hertz'>): Layer[] =>
  multiples.map((multiple) => ({ wave: 'saw', hertz: [multiple * hertz], ...shape }));

const echoed = (delay: number, layers: Layer[]): Layer[] =>
  layers.flatMap((layer) => [layer, { ...layer, gain: 0.33 * layer.gain, delay }]);

const powerChord: Instrument = (hertz, seconds) =>
  saws(hertz, [1.994, 2.006, 2.997], {
    brightness: [3400, 900],
    seconds: seconds + 0.1,
    hold: 0.5 * seconds,
    gain: 0.075,
  });
const lead: Instrument = (hertz, seconds) =>
  echoed(
    0.31,
    saws(hertz, [3.985, 4.015], {
      brightness: [4200, 2200],
      seconds: seconds + 0.15,
      attack: 0.01,
      hold: 0.7 * seconds,
      gain: 0.085,
    }),
  );
const pluck: Instrument = (hertz) =>
  echoed(0.47, saws(hertz, [4], { brightness: [3000, 400], seconds: 0.4, gain: 0.13 }));
const pad: Instrument = (hertz, seconds) =>
  saws(hertz, [1.993, 2.007], {
    brightness: [600, 1600],
    seconds: seconds + 1,
    attack: 0.4,
    hold: seconds - 0.6,
    gain: 0.04,
  });

const plays = (instrument: Instrument, ...bars: string[]): Part => ({ instrument, bars });
const sings = (instrument: Instrument, ...bars: string[]): Part => ({
  instrument,
  bars,
  isMelody: true,
});
const minor = (root: number): Chord => [root, 3];
const major = (root: number): Chord => [root, 4];

const BACKBEAT = '....0.......0...';
const FIGHT_RHYTHM = [
  plays(kick, '0...0...0...0...', '0...0...0...0..0'),
  plays(snare, BACKBEAT, BACKBEAT, BACKBEAT, '....0.....0.0.00'),
  plays(hat, '0.0-0.0-0.0-000-'),
  plays(cymbal, '0', '', '', ''),
  plays(bass, '.003.00.0.30.02.'),
];

/** In E minor: a riff, and then a tune over it. */
const FIGHT: Score = {
  beatsPerMinute: 144,
  keyHertz: 82.41,
  sections: [
    {
      chords: [minor(0), minor(0), major(-4), major(-2), minor(0), minor(0), major(3), major(-5)],
      parts: [
        ...FIGHT_RHYTHM,
        plays(powerChord, '0-.0-.0-..0.0-..', '0-.0-.0-..0.0.0.'),
        plays(pluck, '3..2..3...4.3.2.'),
      ],
    },
    {
      chords: [
        major(-4),
        major(-2),
        minor(0),
        minor(0),
        major(-4),
        major(-2),
        major(-5),
        major(-5),
      ],
      parts: [
        ...FIGHT_RHYTHM,
        plays(powerChord, '0-----0-----0---'),
        sings(
          lead,
          ...['c-----f-----c-8-', 'a-----e-----h-e-', 'f---e---c-----7-', 'c-------....c-e-'],
          ...['f-----c-----f-h-', 'h-----e-----a-e-', 'j-------h---e---', 'b-------e---b-7-'],
        ),
      ],
    },
  ],
};

const MENU_BED = [
  ...['1', '2', '3'].map((tone) => plays(pad, tone.padEnd(16, '-'))),
  plays(bass, '0-----0---0-----'),
  plays(kick, '0.....0...0.....'),
  plays(pluck, '0.2.3.4.2.3.5.3.'),
];

/** In the same key, at two thirds of the pace. */
const MENU: Score = {
  beatsPerMinute: 96,
  keyHertz: 82.41,
  sections: [
    { chords: [minor(0), major(-4), major(3), major(-2)], parts: MENU_BED },
    {
      chords: [minor(0), major(-4), major(3), major(-2), minor(0), major(-4), minor(-7), major(-5)],
      parts: [
        ...MENU_BED,
        plays(rim, BACKBEAT),
        plays(hat, '..0...0...0..00.'),
        sings(
          lead,
          ...['7-----5-3---2-3-', '0-------....3-5-', '7-----a-7---3---', '5-------........'],
          ...['7-----a-c---e-f-', 'c-------....7-8-', 'c-----8-5---8---', '7-------2-------'],
        ),
      ],
    },
  ],
};

export const TRACKS = { menu: MENU, fight: FIGHT };

export type Track = keyof typeof TRACKS;

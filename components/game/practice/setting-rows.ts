import { CPU_LEVELS, type PracticeState, SLOTS } from '#game/client/index.ts';

export type Settings = PracticeState['settings'];

const HOW_OFTEN = [
  ['never', 'Never'],
  ['always', 'Always'],
  ['random', 'Random'],
] as const;

export const SHOWN = [
  [true, 'Show'],
  [false, 'Hide'],
] as const;

/** For each setting, its label and its options. */
export const ROWS: {
  readonly [Key in keyof Settings]: readonly [
    string,
    readonly (readonly [Settings[Key], string])[],
  ];
} = {
  action: [
    'Action',
    [
      ['stand', 'Stand'],
      ['crouch', 'Crouch'],
      ['playback', 'Play back'],
      ['cpu', 'CPU'],
    ],
  ],
  level: ['CPU level', CPU_LEVELS.map((level) => [level, level])],
  guard: [
    'Blocks',
    [
      ['never', 'Nothing'],
      ['always', 'All'],
      ['afterHit', 'After a hit'],
      ['random', 'Random'],
    ],
  ],
  throwBreak: ['Throw breaks', HOW_OFTEN],
  wakeUp: [
    'Gets up',
    [
      ['stand', 'Stand'],
      ['backRoll', 'Back roll'],
      ['techRoll', 'Tech roll'],
      ['lowKick', 'Low kick'],
      ['midKick', 'Mid kick'],
      ['stayDown', 'Stay down'],
      ['random', 'Random'],
    ],
  ],
  counterHit: ['Counter hits', HOW_OFTEN],
  rage: [
    'Rage',
    [
      ['nobody', 'Nobody'],
      ['player', 'You'],
      ['dummy', 'Dummy'],
      ['both', 'Both'],
    ],
  ],
  slot: ['Slot', SLOTS.map((slot) => [slot, `${slot + 1}`])],
  shuffle: [
    'Plays',
    [
      [false, 'This slot'],
      [true, 'Any, at random'],
    ],
  ],
  place: [
    'Place',
    [
      ['leftWall', 'Left wall'],
      ['middle', 'Middle'],
      ['rightWall', 'Right wall'],
    ],
  ],
  swapped: [
    'Your side',
    [
      [false, 'Left'],
      [true, 'Right'],
    ],
  ],
};

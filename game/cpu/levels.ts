/** How well the CPU plays. Chances are percentages. */
export interface Skill {
  /** Ticks until it sees what the opponent does. 18 is three tenths of a second. */
  readonly reaction: number;
  /** Ticks that it lets pass between attacks of its own: the least and the most. */
  readonly rest: readonly [number, number];
  /** Chance of keeping its guard up while it rests, and of blocking a strike it sees coming. */
  readonly guard: number;
  /** Chance of answering a blocked or missed move that it can punish. */
  readonly punish: number;
  /** Chance of each further hit of a string or a juggle. */
  readonly combo: number;
  /** Chance of a tech roll. Half of it is the chance of reading a throw's break, not guessing. */
  readonly escape: number;
  /** Chance of a sidestep or a backdash before an attack. */
  readonly footwork: number;
  /** Chance of dashing in where it would otherwise walk. */
  readonly dash: number;
  /** How far it prefers quick, safe moves to any other: 0 to 3. */
  readonly judgement: number;
  /** How often it must lately have seen an opener before it expects another. */
  readonly repeatsToNotice: number;
}

export const CPU_LEVELS = ['rookie', 'contender', 'veteran', 'champion'] as const;

export type CpuLevel = (typeof CPU_LEVELS)[number];

export const SKILLS: Readonly<Record<CpuLevel, Skill>> = {
  rookie: {
    reaction: 36,
    rest: [40, 110],
    guard: 15,
    punish: 0,
    combo: 20,
    escape: 10,
    footwork: 5,
    dash: 5,
    judgement: 0,
    repeatsToNotice: Number.POSITIVE_INFINITY,
  },
  contender: {
    reaction: 27,
    rest: [10, 60],
    guard: 60,
    punish: 35,
    combo: 55,
    escape: 40,
    footwork: 12,
    dash: 15,
    judgement: 1,
    repeatsToNotice: 7,
  },
  veteran: {
    reaction: 22,
    rest: [6, 50],
    guard: 82,
    punish: 70,
    combo: 85,
    escape: 64,
    footwork: 18,
    dash: 40,
    judgement: 2,
    repeatsToNotice: 5,
  },
  champion: {
    reaction: 18,
    rest: [4, 44],
    guard: 97,
    punish: 98,
    combo: 98,
    escape: 84,
    footwork: 20,
    dash: 70,
    judgement: 3,
    repeatsToNotice: 3,
  },
};

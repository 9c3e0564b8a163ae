/**
 * A snapshot as a row of whole numbers, and back. The order of the columns is the file's format. Names
 * are numbered by a list that each file carries, so adding a pose changes no saved replay.
 */
import { POSES } from '#game/sim/poses.ts';
import {
  type FighterSnapshot,
  IMPACT_KINDS,
  type ImpactSnapshot,
  MATCH_PHASES,
  type PoseMoment,
  PROP_STATUSES,
  type PropSnapshot,
  SNAPSHOT_VERSION,
  type Snapshot,
} from '#game/sim/snapshot.ts';

/** A column holds a number within these bounds, or one of these names. */
export type Kind =
  { readonly least: number; readonly most: number } | { readonly names: readonly string[] };
export type Cell = number | string;

const within = (least: number, most: number): Kind => ({ least, most });
const [ANY, COUNT, FLAG] = [within(-1e7, 1e7), within(0, 1e7), within(0, 1)];
/** A count, or -1 for none. */
const OPTIONAL = within(-1, 1e7);

type Fields<Of> = readonly (readonly [keyof Of & string, Kind])[];

const MOMENT: Fields<PoseMoment> = [
  ['pose', { names: POSES }],
  ['phase', within(0, 4000)],
  ['poseTicks', within(0, 255)],
  ['startX', ANY],
  ['startZ', ANY],
];
const FIGHTER: Fields<FighterSnapshot> = [
  ...MOMENT,
  ...(['x', 'y', 'z', 'facingX', 'facingZ'] as const).map((field) => [field, ANY] as const),
  ...(['health', 'comboHits', 'comboDamage'] as const).map((field) => [field, COUNT] as const),
  ['maxHealth', within(1, 1e7)],
  ['roundsWon', within(0, 9)],
  ['holding', OPTIONAL],
  ['reachable', OPTIONAL],
];
const IMPACT: Fields<ImpactSnapshot> = [
  ['tick', OPTIONAL],
  ['kind', { names: IMPACT_KINDS }],
  ['damage', COUNT],
  ...(['x', 'y', 'z'] as const).map((field) => [field, ANY] as const),
];
const PROP: Fields<PropSnapshot> = [
  ['status', { names: PROP_STATUSES }],
  ['since', COUNT],
  ['by', FLAG],
  ...(['x', 'y', 'z', 'headingX', 'headingZ'] as const).map((field) => [field, ANY] as const),
  ['flown', COUNT],
];
const MATCH: Fields<Snapshot> = [
  ['phase', { names: MATCH_PHASES }],
  ['phaseTicks', ANY],
  ['round', COUNT],
  ['roundsToWin', within(1, 9)],
  ['axisX', ANY],
  ['axisZ', ANY],
];
const WINNERS = [null, 0, 1, 'draw'] as const;
const NO_IMPACT = { tick: -1, kind: 'hit', victim: 0, damage: 0, x: 0, y: 0, z: 0 } as const;

const kindsOf = (fields: readonly (readonly [string, Kind])[]): Kind[] =>
  fields.map(([, kind]) => kind);

export function columnsFor(props: number): Kind[] {
  const side = [...kindsOf(FIGHTER), FLAG, ...kindsOf(MOMENT), ...kindsOf(IMPACT)];
  const furniture = Array.from({ length: props }, () => kindsOf(PROP)).flat();
  return [...kindsOf(MATCH), OPTIONAL, within(0, 3), COUNT, COUNT, ...side, ...side, ...furniture];
}

export function rowOf(snapshot: Snapshot): Cell[] {
  const row: Cell[] = [];
  const put = <Of>(fields: Fields<Of>, thing: Of): void => {
    for (const [field] of fields) row.push(thing[field] as Cell);
  };
  const { secondsLeft, winner, slowMotion } = snapshot;
  put(MATCH, snapshot);
  row.push(
    secondsLeft ?? -1,
    WINNERS.indexOf(winner),
    slowMotion?.ticks ?? 0,
    slowMotion?.ticksLeft ?? 0,
  );
  for (const [side, fighter] of snapshot.fighters.entries()) {
    put(FIGHTER, fighter);
    row.push(Number(fighter.rage));
    put(MOMENT, fighter.previous);
    put(IMPACT, snapshot.impacts.find(({ victim }) => victim === side) ?? NO_IMPACT);
  }
  for (const prop of snapshot.props) put(PROP, prop);
  return row;
}

/** `next` gives the row's cells in turn. */
export function snapshotFrom(next: () => Cell, tick: number, props: number): Snapshot {
  const take = <Of>(fields: Fields<Of>): Of => {
    const thing: Record<string, Cell> = {};
    for (const [field] of fields) thing[field] = next();
    return thing as Of;
  };
  const match = take(MATCH);
  const [seconds, winner, ticks, ticksLeft] = [
    Number(next()),
    Number(next()),
    Number(next()),
    Number(next()),
  ];
  const sideOf = (victim: 0 | 1) => ({
    fighter: { ...take(FIGHTER), rage: next() === 1, previous: take(MOMENT) },
    impact: { ...take(IMPACT), victim },
  });
  const [first, second] = [sideOf(0), sideOf(1)];
  return {
    ...match,
    version: SNAPSHOT_VERSION,
    tick,
    secondsLeft: seconds < 0 ? null : seconds,
    winner: WINNERS[winner] ?? null,
    slowMotion: ticksLeft > 0 ? { ticks, ticksLeft } : null,
    fighters: [first.fighter, second.fighter],
    impacts: [first.impact, second.impact].filter((impact) => impact.tick >= 0),
    props: Array.from({ length: props }, () => take(PROP)),
  };
}

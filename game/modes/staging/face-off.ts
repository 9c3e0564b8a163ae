/** Snapshots of two fighters who face each other, with no match behind them. */
import {
  DIRECTION_UNIT,
  type FighterSnapshot,
  type PoseMoment,
  SNAPSHOT_VERSION,
  type Snapshot,
} from '#game/sim/snapshot.ts';

interface Staging {
  /** Millimetres between the fighters' centres. */
  readonly distance?: number;
  /** Of screen-right, from +x towards +z. */
  readonly radians?: number;
  readonly first?: Partial<FighterSnapshot>;
  readonly second?: Partial<FighterSnapshot>;
}

/** The fighters stand either side of the origin, long past any blend. */
export function faceOff({ distance = 2000, radians = 0, first, second }: Staging = {}): Snapshot {
  const [x, z] = [Math.cos(radians), Math.sin(radians)];
  const idle = (facing: number): PoseMoment => ({
    pose: 'idle',
    phase: 0,
    poseTicks: 100,
    startX: Math.round((-facing * x * distance) / 2),
    startZ: Math.round((-facing * z * distance) / 2),
  });
  const fighter = (facing: number): FighterSnapshot => ({
    ...idle(facing),
    x: idle(facing).startX,
    y: 0,
    z: idle(facing).startZ,
    facingX: Math.round(facing * x * DIRECTION_UNIT),
    facingZ: Math.round(facing * z * DIRECTION_UNIT),
    previous: idle(facing),
    rage: false,
    health: 180,
    maxHealth: 180,
    roundsWon: 0,
    comboHits: 0,
    comboDamage: 0,
    holding: -1,
    reachable: -1,
  });
  return {
    version: SNAPSHOT_VERSION,
    tick: 0,
    phase: 'fight',
    phaseTicks: 0,
    round: 1,
    roundsToWin: 2,
    secondsLeft: 60,
    winner: null,
    axisX: Math.round(x * DIRECTION_UNIT),
    axisZ: Math.round(z * DIRECTION_UNIT),
    slowMotion: null,
    fighters: [
      { ...fighter(1), ...first },
      { ...fighter(-1), ...second },
    ],
    impacts: [],
    props: [],
  };
}

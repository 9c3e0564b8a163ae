/** What one row of a contact sheet shows: a move from its frame data, or another pose. */
import type { Character } from '#game/content/character.ts';
import { partnerOf, stageMove, stagePose } from '#game/modes/staging/staging.ts';
import { CLOSEST_DISTANCE } from '#game/sim/line.ts';
import { lastActiveFrame, type Move } from '#game/sim/moves.ts';
import { PHASE_UNIT, type PoseId, THROW_IMPACT_PHASE } from '#game/sim/poses.ts';
import type { Snapshot } from '#game/sim/snapshot.ts';
import { BODY_RADIUS } from '#game/sim/stage.ts';
import type { Cell } from './page.ts';

export interface Framing {
  readonly fighter: Character;
  readonly opponent: Character;
  readonly columns: number;
  /** Pixels across one picture. */
  readonly size: number;
  /** Degrees that the camera has gone round from side-on, towards the fighter's front. */
  readonly turn: number;
  /** Whether strikes land from the closest distance instead of from their full reach. */
  readonly close: boolean;
  /** Whether every pose has a wall behind it, and not only those that need one. */
  readonly wall: boolean;
  /** The part of a pose that is no strike to show, from 0 to 1. */
  readonly span: readonly [number, number];
}

const CAMERA = { back: 4.4, height: 1.35, degrees: 31, aimHeight: 1.02 };

const spread = (from: number, to: number, count: number): number[] =>
  Array.from({ length: count }, (_, step) => from + ((to - from) * step) / Math.max(count - 1, 1));

/** `middle` is the millimetres along x that the camera looks at. */
function cellOf(framing: Framing, snapshot: Snapshot, middle: number, lift = 0): Cell {
  const { fighter, opponent, size, turn } = framing;
  const [sin, cos] = [Math.sin((turn * Math.PI) / 180), Math.cos((turn * Math.PI) / 180)];
  const x = middle / 1000;
  return {
    snapshot: { ...snapshot, axisX: cos < 0 ? -snapshot.axisX : snapshot.axisX },
    cast: [
      { id: fighter.id, variant: 0 },
      { id: opponent.id, variant: opponent === fighter ? 1 : 0 },
    ],
    eye: [x + CAMERA.back * sin, CAMERA.height + lift, CAMERA.back * cos],
    aim: [x, CAMERA.aimHeight + lift, 0],
    degrees: CAMERA.degrees,
    width: size,
    height: Math.round(0.88 * size),
    closeUp: false,
    caption: '',
    marked: false,
  };
}

export function moveRow(framing: Framing, move: Move): Cell[] {
  const before = Math.floor((framing.columns - 1) / 2);
  const after = framing.columns - before - 1;
  const [first, last] = [move.startup, lastActiveFrame(move)];
  const frames = [
    ...spread(0, first, before + 2).slice(1),
    ...spread(last + 1, last + 0.85 * move.recovery, after),
  ].map(Math.round);
  const distance = framing.close ? CLOSEST_DISTANCE : move.reach;
  const lift = move.stance === 'jumping' ? 0.25 : 0;
  return frames.map((frame, column) => {
    const notes = { 0: move.pose, [before]: `${move.level} at ${distance} mm` };
    return {
      ...cellOf(framing, stageMove(move, frame, distance), -move.advance / 3, lift),
      caption: `${frame}  ${notes[column] ?? ''}`,
      marked: column === before,
    };
  });
}

export function poseRow(framing: Framing, pose: PoseId): Cell[] {
  const moments = spread(...framing.span, framing.columns);
  const [start] = stagePose(pose, 0).fighters;
  const [end] = stagePose(pose, 1).fighters;
  const paired = partnerOf(pose) !== undefined;
  const lift = stagePose(pose, 0.5).fighters[0].y > 500 ? 0.1 : 0;
  const hasWall = framing.wall || pose.startsWith('wall');
  const wall = hasWall ? { wallAt: (Math.min(start.x, end.x) - BODY_RADIUS) / 1000 } : {};
  const impact = moments.find((at) => at >= THROW_IMPACT_PHASE / PHASE_UNIT);
  return moments.map((at, column) => {
    const cell = cellOf(framing, stagePose(pose, at), paired ? 0 : (start.x + end.x) / 2, lift);
    return {
      ...cell,
      ...wall,
      cast: cell.cast.slice(0, paired ? 2 : 1),
      caption: `${at.toFixed(2)}  ${column === 0 ? pose : ''}`,
      marked: pose.includes('.') && at === impact,
    };
  });
}

/** What each debug layer draws. */
import { Matrix3, Matrix4, Sphere, Vector3 } from 'three';
import { OBB } from 'three/addons/math/OBB.js';
import type { ArenaManifest } from '#contracts/arena.ts';
import type { DebugLayer } from '#contracts/preferences.ts';
import { BODY_RADIUS, LANE_HALF_WIDTH, moveOfPose } from '../../content/pose-facts.ts';
import { PHASE_UNIT } from '../../sim/poses.ts';
import type { FighterSnapshot, Snapshot } from '../../sim/snapshot.ts';
import { UP } from '../body/skeleton.ts';
import { positionOf } from '../body/space.ts';
import type { Culler } from '../culling/culler.ts';
import type { Pen } from './pen.ts';

export interface Subject {
  readonly arena: ArenaManifest;
  readonly snapshot: Snapshot | null;
  readonly culler: Culler | null;
  /** The flyover's, in arena space. */
  cameraPath(): readonly Vector3[];
}

/** Metres at fighter scale. The sim knows only levels: these are where the bodies show them. */
const LEVEL_HEIGHTS = { high: 1.5, throw: 1.3, mid: 1.05, low: 0.25 };
const DEPTH_COLOURS = ['#ffffff', '#ff4d4d', '#ffc53d', '#5fd99a', '#38a8ff', '#c98cff'];
/** Metres of radius. The few chunks that are larger would cross the whole picture. */
const LARGEST_CHUNK = 2;

const turnedBy = (yaw: number): Matrix3 =>
  new Matrix3().setFromMatrix4(new Matrix4().makeRotationY(yaw));

const feetOf = (fighter: FighterSnapshot, { play }: ArenaManifest): Vector3 =>
  positionOf(fighter).multiplyScalar(play.fighterScale);

function hitRanges(pen: Pen, { arena, snapshot }: Subject): void {
  const metres = (millimetres: number): number => (millimetres / 1000) * arena.play.fighterScale;
  for (const fighter of snapshot?.fighters ?? []) {
    const feet = feetOf(fighter, arena);
    for (const height of Object.values({ floor: 0, ...LEVEL_HEIGHTS })) {
      pen
        .ink('#5fd99a')
        .circle(feet.clone().setY(feet.y + metres(1000 * height)), metres(BODY_RADIUS));
    }
    const move = moveOfPose(fighter.pose);
    if (!move) continue;
    const yaw = Math.atan2(fighter.facingX, fighter.facingZ);
    const middle = new Vector3(0, metres(1000 * LEVEL_HEIGHTS[move.level]), metres(move.reach / 2));
    const half = new Vector3(metres(LANE_HALF_WIDTH), metres(100), metres(move.reach / 2));
    // A strike's phase counts its startup, its active frames and its recovery.
    const colour = ['#ffc53d', '#ff2020'][Math.floor(fighter.phase / PHASE_UNIT)] ?? '#38a8ff';
    pen.ink(colour).obb(new OBB(middle.applyAxisAngle(UP, yaw).add(feet), half, turnedBy(yaw)));
  }
}

function fightLine(pen: Pen, { arena, snapshot }: Subject): void {
  if (!snapshot) return;
  const [first, second] = snapshot.fighters.map((it) => feetOf(it, arena).setY(0));
  if (!first || !second) return;
  pen.ink('#ffffff').line(first, second);
  for (const end of [first, second]) pen.circle(end, 0.05);
  const middle = first.clone().lerp(second, 0.5).setY(0.15);
  const tip = new Vector3(snapshot.axisX, 0, snapshot.axisZ).setLength(0.5).add(middle);
  pen.ink('#ff3d2e').line(middle, tip);
  pen.sphere(new Sphere(tip, 0.03));
}

function stage(pen: Pen, { arena: { play } }: Subject): void {
  const at = ({ x, z }: { x: number; z: number }, y = 0): Vector3 => new Vector3(x, y, z);
  for (const ring of [play.stage.outline, ...play.stage.holes]) {
    for (const [index, corner] of ring.entries()) {
      const next = ring[(index + 1) % ring.length] ?? corner;
      pen.ink(corner.wall ? '#ff3d2e' : '#38a8ff').line(at(corner), at(next));
      if (!corner.wall) continue;
      pen.line(at(corner), at(corner, 0.3));
      pen.line(at(corner, 0.3), at(next, 0.3));
    }
  }
  for (const spawn of play.spawns) pen.ink('#5fd99a').circle(at(spawn), 0.15);
  for (const { spine, radius } of play.props ?? []) {
    for (const end of spine) pen.ink('#ffc53d').circle(at(end), radius);
  }
}

/** All of them at once would hide the picture. So only those round one point are drawn. */
function focusOf({ arena, snapshot }: Subject): Vector3 {
  const [{ x, z }] = arena.play.spawns;
  return snapshot ? feetOf(snapshot.fighters[0], arena).setY(0) : new Vector3(x, 0, z);
}

/** Of the chunks under the first fighter, and of shards that have turned over. */
function boundingVolumes(pen: Pen, subject: Subject): void {
  const focus = focusOf(subject);
  for (const { box, obb, sphere } of subject.culler?.volumes ?? []) {
    const isTumbled = Math.abs(obb.rotation.elements[4]) < 0.999;
    if (isTumbled) pen.ink('#ffc53d').obb(obb);
    else if (obb.containsPoint(focus) && sphere.radius < LARGEST_CHUNK) {
      pen.ink('#5fd99a').obb(obb);
      pen.ink('#38a8ff').box(box);
      pen.ink('#c98cff').sphere(sphere);
    }
  }
}

/** The nodes that hold the first fighter's feet, coloured by their depth. */
function octree(pen: Pen, subject: Subject): void {
  const focus = focusOf(subject);
  for (const { box, depth } of subject.culler?.octree.nodes ?? []) {
    if (box.containsPoint(focus))
      pen.ink(DEPTH_COLOURS[depth % DEPTH_COLOURS.length] ?? 'white').box(box);
  }
}

function occluders(pen: Pen, { culler }: Subject): void {
  if (!culler) return;
  for (const { axis, faces, sides, heights } of culler.occluders) {
    const end = (which: 0 | 1): Vector3 =>
      new Vector3(sides[which], heights[which], sides[which]).setComponent(axis, faces[which]);
    const middle = end(0).lerp(end(1), 0.5).applyAxisAngle(UP, culler.yaw);
    pen
      .ink('#ff2ee0')
      .obb(new OBB(middle, end(1).sub(end(0)).divideScalar(2), turnedBy(culler.yaw)));
  }
}

function cameraPath(pen: Pen, subject: Subject): void {
  const trace = (points: readonly Vector3[]): void => {
    for (const [index, point] of points.entries()) pen.line(points[index - 1] ?? point, point);
  };
  pen.ink('#38a8ff');
  trace(subject.arena.look.capturePath.map(({ position }) => new Vector3(...position)));
  pen.ink('#ffc53d');
  trace(subject.cameraPath());
  for (const point of subject.cameraPath()) pen.sphere(new Sphere(point, 0.012));
}

export const LINE_LAYERS: Partial<Record<DebugLayer, (pen: Pen, subject: Subject) => void>> = {
  hitRanges,
  fightLine,
  stage,
  boundingVolumes,
  octree,
  occluders,
  cameraPath,
};

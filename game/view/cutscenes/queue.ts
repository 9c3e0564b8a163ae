/** Plays a queue of camera commands. The pose is a function of the tick, so nothing is remembered. */
import { MathUtils, type Matrix4, Vector3 } from 'three';
import type { CameraCommand, Cutscene, Easing } from '#contracts/cutscene.ts';
import { Path } from './path.ts';
import { blendPoses, type Pose } from './pose.ts';

const CURVES: Record<Easing, (share: number) => number> = {
  linear: (share) => share,
  easeOut: (share) => 1 - (1 - share) ** 3,
  easeInOut: (share) => MathUtils.smoothstep(share, 0, 1),
};

export interface Setting {
  /** From the cutscene's own points to metres at fighter scale on arena axes. */
  readonly frame: Matrix4;
  readonly subject: Vector3;
  /** The fight camera, from which every cutscene starts. */
  readonly player: Pose;
  /** How a camera that the cutscene has placed treats what stands in its way. */
  readonly clearing: Pick<Pose, 'cutting' | 'hiddenBelow' | 'halfWidth'>;
}

type Point = readonly [number, number, number];
type Move = Extract<CameraCommand, { do: 'MoveTo' | 'MoveToWithLookAt' }>;

const ticksOf = (command: CameraCommand): number => (command.do === 'CutTo' ? 0 : command.ticks);

export const lengthOf = (cutscene: Cutscene): number =>
  cutscene.reduce((sum, command) => sum + ticksOf(command), 0);

const locate = (point: Point | 'subject', { frame, subject }: Setting): Vector3 =>
  point === 'subject' ? subject : new Vector3(...point).applyMatrix4(frame);

const isList = (lookAt: Point | 'subject' | readonly Point[]): lookAt is readonly Point[] =>
  Array.isArray(lookAt[0]);

/** Measuring a long path is too dear for every frame, and its ends seldom move. */
const measured = new WeakMap<Move, { from: Vector3; frame: Matrix4; path: Path }>();

function pathOf(move: Move, from: Vector3, setting: Setting): Path {
  const kept = measured.get(move);
  if (kept?.from.equals(from) && kept.frame.equals(setting.frame)) return kept.path;
  const path = new Path([from, ...move.through.map((point) => locate(point, setting))]);
  measured.set(move, { from, frame: setting.frame, path });
  return path;
}

function moved(move: Move, from: Pose, share: number, setting: Setting): Pose {
  const path = share === 1 ? null : pathOf(move, from.position, setting);
  const place = path?.placeAfter(share) ?? 1;
  const position = path?.pointAt(place) ?? locate(move.through.at(-1) ?? 'subject', setting);
  const cleared = blendPoses(from, { ...from, ...setting.clearing }, share);
  if (move.do === 'MoveTo') {
    return { ...cleared, position, target: position.clone().sub(from.position).add(from.target) };
  }
  const target = isList(move.lookAt)
    ? new Path([from.target, ...move.lookAt.map((point) => locate(point, setting))]).pointAt(place)
    : from.target.clone().lerp(locate(move.lookAt, setting), share);
  return { ...cleared, position, target };
}

function after(command: CameraCommand, from: Pose, ticks: number, setting: Setting): Pose {
  if (command.do === 'Wait') return from;
  if (command.do === 'CutTo') {
    const [position, target] = [locate(command.position, setting), locate(command.lookAt, setting)];
    return { ...setting.clearing, position, target, degrees: command.degrees ?? from.degrees };
  }
  const share = CURVES[command.ease](Math.min(ticks / command.ticks, 1));
  switch (command.do) {
    case 'MoveTo':
    case 'MoveToWithLookAt':
      return moved(command, from, share, setting);
    case 'LookAt':
      return blendPoses(from, { ...from, target: locate(command.lookAt, setting) }, share);
    case 'FOVChange':
      return { ...from, degrees: MathUtils.lerp(from.degrees, command.degrees, share) };
    case 'TransitionToPlayer':
      return blendPoses(from, setting.player, share);
  }
}

/** Past its end, a cutscene holds its last pose. */
export function poseAt(cutscene: Cutscene, tick: number, setting: Setting): Pose {
  let [pose, left] = [setting.player, tick];
  for (const command of cutscene) {
    if (left < 0) break;
    pose = after(command, pose, left, setting);
    left -= ticksOf(command);
  }
  return pose;
}

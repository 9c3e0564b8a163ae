/** Which cutscene a snapshot is in, and how far. Nothing here reaches the sim. */
import { Matrix4, Vector3 } from 'three';
import { CUTSCENES, type CutsceneName } from '../../content/cutscenes.ts';
import { PHASE_UNIT } from '../../sim/poses.ts';
import type { Side, Snapshot } from '../../sim/snapshot.ts';
import { type Joints, UP } from '../body/skeleton.ts';
import { positionOf } from '../body/space.ts';
import { facingOf } from '../camera/director.ts';
import { type Shot, towardsCameraOf } from '../camera/shot.ts';
import { flourishAge } from '../moments.ts';
import { poseOf, shotFrom } from './pose.ts';
import { lengthOf, poseAt, type Setting } from './queue.ts';

/** The two fighters share the ticks of their `intro` pose. */
const ENTRANCE_TICKS = lengthOf(CUTSCENES.leftEntrance);
/** Nothing may stand before a fighter's portrait. */
const CLEARING = { cutting: 1, hiddenBelow: 0, halfWidth: 0.9 };

export interface Showing {
  readonly name: CutsceneName;
  readonly subject: Side;
  readonly tick: number;
}

export function showingOf({ fighters, phase, phaseTicks, winner }: Snapshot): Showing | null {
  const [first, second] = fighters;
  if (phase === 'intro') {
    const since =
      second.pose === 'intro'
        ? (2 * ENTRANCE_TICKS * second.phase) / PHASE_UNIT
        : 2 * ENTRANCE_TICKS + second.poseTicks;
    if (second.pose !== 'intro' && second.previous.pose !== 'intro') return null;
    if (since < ENTRANCE_TICKS) return { name: 'leftEntrance', subject: 0, tick: since };
    const tick = since - ENTRANCE_TICKS;
    return tick < lengthOf(CUTSCENES.rightEntrance)
      ? { name: 'rightEntrance', subject: 1, tick }
      : null;
  }
  if (phase === 'knockout' && (winner === 0 || winner === 1)) {
    return { name: 'knockout', subject: winner === 0 ? 1 : 0, tick: phaseTicks };
  }
  const hasWon = (pose: string): boolean => pose === 'win' || pose === 'winMatch';
  if (hasWon(first.pose) !== hasWon(second.pose)) {
    const subject = hasWon(first.pose) ? 0 : 1;
    return { name: 'victory', subject, tick: fighters[subject].poseTicks };
  }
  // Of two at once, the one that began first plays out.
  const [one, other] = [flourishAge(first) ?? -1, flourishAge(second) ?? -1];
  const tick = Math.max(one, other);
  return tick < 0 ? null : { name: 'rageMove', subject: one >= other ? 0 : 1, tick };
}

export function settingOf(
  subject: Side,
  snapshot: Snapshot,
  joints: Joints,
  player: Shot,
): Setting {
  const fighter = snapshot.fighters[subject];
  const axis = new Vector3(snapshot.axisX, 0, snapshot.axisZ).normalize();
  const forward = axis.clone().multiplyScalar(facingOf(fighter, axis));
  const frame = new Matrix4()
    .makeBasis(forward, UP, towardsCameraOf(axis))
    .setPosition(positionOf(fighter).setY(0));
  return { frame, subject: joints.spine_02, player: poseOf(player), clearing: CLEARING };
}

/** `player` is the fight camera's shot of the same snapshot. */
export function shotIn(
  { name, subject, tick }: Showing,
  snapshot: Snapshot,
  bodies: readonly [Joints, Joints],
  player: Shot,
): Shot {
  const setting = settingOf(subject, snapshot, bodies[subject], player);
  return shotFrom(poseAt(CUTSCENES[name], tick, setting), player.aspect);
}

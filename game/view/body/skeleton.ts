/**
 * The skeleton that all fighters share. Body space is in metres, with +x left, +y up and +z
 * forward, and at rest every bone has body space's own axes.
 */
import { type Object3D, Quaternion, Vector3 } from 'three';

export const BONE_PARENTS = {
  pelvis: null,
  spine_01: 'pelvis',
  spine_02: 'spine_01',
  spine_03: 'spine_02',
  neck_01: 'spine_03',
  head: 'neck_01',
  clavicle_l: 'spine_03',
  upperarm_l: 'clavicle_l',
  lowerarm_l: 'upperarm_l',
  hand_l: 'lowerarm_l',
  thigh_l: 'pelvis',
  calf_l: 'thigh_l',
  foot_l: 'calf_l',
  ball_l: 'foot_l',
  clavicle_r: 'spine_03',
  upperarm_r: 'clavicle_r',
  lowerarm_r: 'upperarm_r',
  hand_r: 'lowerarm_r',
  thigh_r: 'pelvis',
  calf_r: 'thigh_r',
  foot_r: 'calf_r',
  ball_r: 'foot_r',
} as const;

export type BoneName = keyof typeof BONE_PARENTS;
export const BONE_NAMES = Object.keys(BONE_PARENTS) as BoneName[];

export const SUFFIX = { left: 'l', right: 'r' } as const;

export const LEFT: Readonly<Vector3> = new Vector3(1, 0, 0);
export const UP: Readonly<Vector3> = new Vector3(0, 1, 0);
export const FORWARD: Readonly<Vector3> = new Vector3(0, 0, 1);

export function eachBone<T>(make: (name: BoneName) => T): Record<BoneName, T> {
  const made: Partial<Record<BoneName, T>> = {};
  for (const name of BONE_NAMES) made[name] = make(name);
  return made as Record<BoneName, T>;
}

/** Where each joint is, in body space. */
export type Joints = Record<BoneName, Vector3>;

/** A body's joints, and how each bone has turned from rest, in body space. */
export interface Posture {
  readonly joints: Joints;
  readonly turns: Record<BoneName, Quaternion>;
}

export const newPosture = (): Posture => ({
  joints: eachBone(() => new Vector3()),
  turns: eachBone(() => new Quaternion()),
});

export interface Skeleton {
  readonly bones: Record<BoneName, Object3D>;
  readonly rest: Joints;
}

/** Finds the shared skeleton in a model that is at rest, or says how the model differs from it. */
export function findSkeleton(model: Object3D): Skeleton {
  const bones = eachBone((name) => {
    const bone = model.getObjectByName(name);
    const parent = BONE_PARENTS[name];
    if (!bone) throw new Error(`it has no bone "${name}"`);
    if (parent && bone.parent?.name !== parent) {
      throw new Error(`its bone "${name}" is not a child of "${parent}"`);
    }
    if (bone.getWorldQuaternion(new Quaternion()).angleTo(new Quaternion()) > 1e-3) {
      throw new Error(`its bone "${name}" is turned in the rest pose`);
    }
    return bone;
  });
  return { bones, rest: eachBone((name) => bones[name].getWorldPosition(new Vector3())) };
}

const [local, undone] = [new Quaternion(), new Quaternion()];

export function applyPosture({ bones }: Skeleton, { joints, turns }: Posture): void {
  bones.pelvis.position.copy(joints.pelvis);
  for (const name of BONE_NAMES) {
    const parent = BONE_PARENTS[name];
    local.copy(turns[name]);
    if (parent) local.premultiply(undone.copy(turns[parent]).invert());
    // Once, since three.js works out a bone's angles at each change.
    bones[name].quaternion.copy(local);
  }
}

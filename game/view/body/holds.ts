/** Finds the places where a body is held, on its own skin and clothes, whatever its build. */
import { Vector3 } from 'three';
import type { Hold } from '../../content/animation/grips.ts';
import type { Body } from './body.ts';
import type { BoneName } from './skeleton.ts';

/** A hold lies on the surface, `outwards` (left, up, forward) of a point between two joints. */
interface Site {
  readonly bone: BoneName;
  readonly towards: BoneName;
  readonly share: number;
  readonly outwards: readonly [number, number, number];
}

const site = (bone: BoneName, towards: BoneName, share: number, ...outwards: Site['outwards']) => ({
  bone,
  towards,
  share,
  outwards,
});

const SITES: Record<Hold, Site> = {
  chin: site('head', 'head', 0, 0, -0.8, 1),
  throat: site('neck_01', 'head', 0, 0, 0, 1),
  nape: site('neck_01', 'head', 0.3, 0, 0, -1),
  chest: site('spine_03', 'neck_01', 0.65, 0, 0, 1),
  belly: site('spine_02', 'spine_03', 0, 0, 0, 1),
  upperBack: site('spine_03', 'neck_01', 0.5, 0, 0, -1),
  lowerBack: site('pelvis', 'spine_01', 0.5, 0, 0, -1),
  leftEar: site('head', 'head', 0, 1, 0.2, 0),
  rightEar: site('head', 'head', 0, -1, 0.2, 0),
  leftCollar: site('clavicle_l', 'upperarm_l', 0.6, 0, 0.7, 1),
  rightCollar: site('clavicle_r', 'upperarm_r', 0.6, 0, 0.7, 1),
  leftWaist: site('spine_01', 'spine_02', 0.3, 1, 0, 0),
  rightWaist: site('spine_01', 'spine_02', 0.3, -1, 0, 0),
  leftArm: site('upperarm_l', 'lowerarm_l', 0.6, 1, 1, 0.5),
  rightArm: site('upperarm_r', 'lowerarm_r', 0.6, -1, 1, 0.5),
  leftForearm: site('lowerarm_l', 'hand_l', 0.5, 1, 1, 0),
  rightForearm: site('lowerarm_r', 'hand_r', 0.5, -1, 1, 0),
  leftThigh: site('thigh_l', 'calf_l', 0.45, 1, 0, -0.6),
  rightThigh: site('thigh_r', 'calf_r', 0.45, -1, 0, -0.6),
  leftLap: site('thigh_l', 'calf_l', 0.8, 0, 0, 1),
  rightLap: site('thigh_r', 'calf_r', 0.8, 0, 0, 1),
};

/** Metres either side of the line outwards within which a vertex counts, and the least depth. */
const PROBE = { radius: 0.03, shallowest: 0.03 };
/** A vertex belongs to a bone that has this share of its weight. */
const BELONGING = 0.1;

/** In the frame of its bone. */
export interface Handle {
  readonly bone: BoneName;
  readonly point: Vector3;
  readonly outwards: Vector3;
}

/** The vertices that follow `bone`, in its frame. */
function* skinOf({ meshes }: Body, bone: BoneName): Generator<Vector3> {
  for (const { geometry, bindMatrix, skeleton: skin } of meshes) {
    const index = skin.bones.findIndex(({ name }) => name === bone);
    const toBone = skin.boneInverses[index]?.clone().multiply(bindMatrix);
    const { position, skinIndex, skinWeight } = geometry.attributes;
    if (!toBone || !position || !skinIndex || !skinWeight) continue;
    for (let vertex = 0; vertex < position.count; vertex++) {
      for (let slot = 0; slot < skinIndex.itemSize; slot++) {
        if (skinIndex.getComponent(vertex, slot) !== index) continue;
        if (skinWeight.getComponent(vertex, slot) < BELONGING) continue;
        yield new Vector3().fromBufferAttribute(position, vertex).applyMatrix4(toBone);
      }
    }
  }
}

function measure(body: Body, { bone, towards, share, ...site }: Site): Handle {
  const { rest } = body.skeleton;
  const inside = rest[towards].clone().sub(rest[bone]).multiplyScalar(share);
  const outwards = new Vector3(...site.outwards).normalize();
  let depth = PROBE.shallowest;
  for (const vertex of skinOf(body, bone)) {
    const along = vertex.sub(inside).dot(outwards);
    if (along > depth && vertex.lengthSq() - along ** 2 < PROBE.radius ** 2) depth = along;
  }
  return { bone, point: inside.addScaledVector(outwards, depth), outwards };
}

const measured = new WeakMap<Body, Partial<Record<Hold, Handle>>>();

export function handleOf(body: Body, hold: Hold): Handle {
  const handles = measured.get(body) ?? {};
  measured.set(body, handles);
  handles[hold] ??= measure(body, SITES[hold]);
  return handles[hold];
}

/** A fighter's skinned model, in one of its two outfits. */

import { type Material, MeshStandardMaterial, type Object3D, SkinnedMesh, Sphere } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { animationsOf } from '../../content/animation/library.ts';
import type { Animations } from '../../content/animation/pose.ts';
import { pause } from '../loading/pause.ts';
import { findSkeleton, type Skeleton } from './skeleton.ts';

export interface Body {
  readonly model: Object3D;
  readonly skeleton: Skeleton;
  readonly animations: Animations;
  readonly meshes: readonly SkinnedMesh[];
  readonly materials: readonly MeshStandardMaterial[];
}

/**
 * `base` is the built-in fighter whose animations the body plays. `variant` 0 is the usual outfit;
 * any other takes each material's `extras.alternate` colour.
 */
export async function parseBody(
  glb: ArrayBuffer,
  base: string,
  variant: number,
  scale = 1,
): Promise<Body> {
  await pause();
  const { scene: model } = await new GLTFLoader().parseAsync(glb, '');
  await pause();
  const meshes: SkinnedMesh[] = [];
  model.traverse((node) => {
    if (node instanceof SkinnedMesh) meshes.push(node);
  });
  if (meshes.length === 0) throw new Error('it has no skinned mesh');
  // Their bounds are those of the rest pose, which a kick leaves, and are slow to work out.
  for (const mesh of meshes)
    Object.assign(mesh, { frustumCulled: false, boundingSphere: new Sphere() });
  if (scale !== 1) resize(model, meshes, scale);

  const materials = meshes
    .flatMap((mesh): Material | Material[] => mesh.material)
    .filter((material) => material instanceof MeshStandardMaterial);
  for (const { color, userData } of materials) {
    if (variant !== 0 && typeof userData.alternate === 'string') color.set(userData.alternate);
  }
  return {
    model,
    skeleton: findSkeleton(model),
    animations: animationsOf(base),
    meshes,
    materials,
  };
}

/** In its vertices and bones, since postures are applied in metres. */
function resize(model: Object3D, meshes: readonly SkinnedMesh[], scale: number): void {
  model.traverse(({ position }) => position.multiplyScalar(scale));
  model.updateMatrixWorld(true);
  for (const { geometry, skeleton } of meshes) {
    geometry.scale(scale, scale, scale);
    skeleton.calculateInverses();
  }
}

export function disposeBody({ meshes, materials }: Body): void {
  for (const mesh of meshes) {
    mesh.geometry.dispose();
    mesh.skeleton.dispose();
  }
  for (const material of materials) {
    material.map?.dispose();
    material.dispose();
  }
}

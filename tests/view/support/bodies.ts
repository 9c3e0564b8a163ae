/** The built-in fighters, loaded as the game loads them. */
import { readFile } from 'node:fs/promises';
import { Vector3 } from 'three';
import { type Body, parseBody } from '#game/view/body/body.ts';
import { type Ring, ringOf } from '#game/view/body/ring.ts';

export async function readGlb(id: string): Promise<ArrayBuffer> {
  const file = await readFile(new URL(`../../../public/fighters/${id}.glb`, import.meta.url));
  return new Uint8Array(file).buffer;
}

export const loadBody = async (id: string, variant = 0): Promise<Body> =>
  parseBody(await readGlb(id), id, variant);

/** Two bodies on an open floor. */
export const loadRing = async (first: string, second = first): Promise<Ring> =>
  ringOf([await loadBody(first), await loadBody(second)]);

/** Where the skinned vertices are now: every `stride`th, of the parts that aren't `without`. */
export function surfaceOf({ model, meshes }: Body, stride = 1, without = ''): Vector3[] {
  model.updateMatrixWorld(true);
  return meshes
    .filter(({ material }) => [material].flat()[0]?.name !== without)
    .flatMap((mesh) =>
      Array.from({ length: mesh.geometry.getAttribute('position').count / stride }, (_, index) =>
        mesh.localToWorld(mesh.getVertexPosition(index * stride, new Vector3())),
      ),
    );
}

export const lowestOf = (points: Vector3[]): number =>
  points.reduce((lowest, { y }) => Math.min(lowest, y), Infinity);

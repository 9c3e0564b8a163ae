/** Runs in the browser: photographs fighters, posed by the game's own code, with no room behind. */
import {
  GridHelper,
  Group,
  NeutralToneMapping,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import type { Side, Snapshot } from '#game/sim/snapshot.ts';
import { headingOf, positionOf, postureOf } from '#game/view/body/act.ts';
import { type Body, parseBody } from '#game/view/body/body.ts';
import { applyPosture } from '#game/view/body/skeleton.ts';
import { Lights } from '#game/view/lights.ts';

type Point = [number, number, number];

export interface Photo {
  readonly snapshot: Snapshot;
  /** By side; with one entry, the opponent is left out. */
  readonly cast: readonly { id: string; variant: number }[];
  readonly eye: Point;
  readonly aim: Point;
  readonly degrees: number;
  readonly width: number;
  readonly height: number;
  /** Measures `eye` and `aim` from the first fighter's head, and leaves out the floor. */
  readonly closeUp: boolean;
}

const renderer = new WebGLRenderer({ alpha: true, antialias: true });
renderer.toneMapping = NeutralToneMapping;
const lights = new Lights({
  sky: [0.8, 0.8, 0.82],
  ground: [0.5, 0.47, 0.45],
  key: [1, 0.96, 0.9],
  keyDirection: [0.6, 0.7, 0.4],
  backdrop: [0, 0, 0],
});
const floor = new GridHelper(6, 24, 0x222222, 0x444444);
const bodies = new Map<string, Body>();

async function bodyOf(id: string, variant: number): Promise<Body> {
  const key = `${id}/${variant}`;
  const glb = async (): Promise<ArrayBuffer> => (await fetch(`/fighters/${id}.glb`)).arrayBuffer();
  const body = bodies.get(key) ?? (await parseBody(await glb(), variant));
  bodies.set(key, body);
  return body;
}

/** Returns a PNG as a data URL. */
async function photograph(photo: Photo): Promise<string> {
  const scene = new Scene().add(lights, photo.closeUp ? new Group() : floor);
  const camera = new PerspectiveCamera(photo.degrees, photo.width / photo.height, 0.1, 50);
  camera.position.set(...photo.eye);
  camera.lookAt(...photo.aim);
  lights.turnTo(camera.getWorldDirection(camera.up.clone()).negate());

  for (const [index, { id, variant }] of photo.cast.entries()) {
    const side: Side = index === 0 ? 0 : 1;
    const { model, skeleton } = await bodyOf(id, variant);
    applyPosture(skeleton, postureOf(skeleton.rest, photo.snapshot, side));
    model.position.copy(positionOf(photo.snapshot.fighters[side]));
    model.rotation.y = headingOf(photo.snapshot.fighters[side]);
    scene.add(model);
    if (photo.closeUp && side === 0) {
      camera.position.add(skeleton.bones.head.getWorldPosition(camera.up.clone()));
    }
  }
  renderer.setSize(photo.width, photo.height);
  renderer.render(scene, camera);
  return renderer.domElement.toDataURL();
}

declare global {
  interface Window {
    photograph: typeof photograph;
  }
}
window.photograph = photograph;

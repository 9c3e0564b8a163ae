/** Runs in the browser: photographs fighters, posed by the game's own code, with no room behind. */
import {
  BoxGeometry,
  GridHelper,
  Mesh,
  MeshBasicMaterial,
  NeutralToneMapping,
  PerspectiveCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { Snapshot } from '#game/sim/snapshot.ts';
import { type Body, parseBody } from '#game/view/body/body.ts';
import { showFighters } from '#game/view/fighter.ts';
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
  /** Metres along x of a wall behind the first fighter. */
  readonly wallAt?: number;
}

export interface Cell extends Photo {
  readonly caption: string;
  readonly marked: boolean;
}

const WALL = { thickness: 0.06, height: 2.2, length: 1.2 };

const renderer = new WebGLRenderer({ alpha: true, antialias: true });
renderer.toneMapping = NeutralToneMapping;
const lights = new Lights({
  sky: [0.8, 0.8, 0.82],
  ground: [0.5, 0.47, 0.45],
  key: [1, 0.96, 0.9],
  keyDirection: [0.6, 0.7, 0.4],
  backdrop: [0, 0, 0],
});
const floor = new GridHelper(8, 32, 0x222222, 0x444444);
const wall = new Mesh(
  new BoxGeometry(WALL.thickness, WALL.height, WALL.length),
  new MeshBasicMaterial({ color: '#c9b99a' }),
);
const bodies = new Map<string, Body>();

async function bodyOf({ cast }: Photo, side: number): Promise<Body> {
  const { id, variant } = cast[side] ?? cast[0] ?? { id: '', variant: 0 };
  const key = `${side}/${id}/${variant}`;
  const glb = async (): Promise<ArrayBuffer> => (await fetch(`/fighters/${id}.glb`)).arrayBuffer();
  const body = bodies.get(key) ?? (await parseBody(await glb(), id, variant));
  bodies.set(key, body);
  return body;
}

async function render(photo: Photo): Promise<HTMLCanvasElement> {
  const { wallAt, width, height } = photo;
  const pair = [await bodyOf(photo, 0), await bodyOf(photo, 1)] as const;
  const walls =
    wallAt === undefined
      ? []
      : [{ from: new Vector3(wallAt, 0, -4), to: new Vector3(wallAt, 0, 4) }];
  const [{ head }] = showFighters({ bodies: pair, walls }, photo.snapshot);

  const scene = new Scene().add(lights);
  scene.add(...pair.slice(0, photo.cast.length).map(({ model }) => model));
  if (!photo.closeUp) scene.add(floor);
  if (wallAt !== undefined) {
    wall.position.set(wallAt - WALL.thickness / 2, WALL.height / 2, 0);
    scene.add(wall);
  }
  const camera = new PerspectiveCamera(photo.degrees, width / height, 0.1, 50);
  camera.position.set(...photo.eye);
  camera.lookAt(...photo.aim);
  if (photo.closeUp) camera.position.add(head);
  lights.turnTo(camera.getWorldDirection(new Vector3()).negate());

  const canvas = renderer.domElement;
  if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height);
  renderer.render(scene, camera);
  return canvas;
}

/** Returns a PNG as a data URL. */
async function photograph(photo: Photo): Promise<string> {
  return (await render(photo)).toDataURL();
}

/** Lays out photos of one size, and returns a PNG as a data URL. */
async function contactSheet(rows: readonly (readonly Cell[])[]): Promise<string> {
  const { width = 0, height = 0 } = rows[0]?.[0] ?? {};
  const sheet = document.createElement('canvas');
  sheet.width = width * Math.max(...rows.map((row) => row.length));
  sheet.height = height * rows.length;
  const pen = sheet.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('The browser has no 2D canvas');
  pen.font = '14px sans-serif';
  for (const [row, cells] of rows.entries()) {
    for (const [column, cell] of cells.entries()) {
      const [x, y] = [column * width, row * height];
      pen.fillStyle = cell.marked ? '#8a6d68' : '#6d737c';
      pen.fillRect(x + 1, y + 1, width - 2, height - 2);
      pen.drawImage(await render(cell), x, y);
      pen.fillStyle = 'white';
      pen.fillText(cell.caption, x + 5, y + 16, width - 10);
    }
  }
  return sheet.toDataURL();
}

declare global {
  interface Window {
    photograph: typeof photograph;
    contactSheet: typeof contactSheet;
  }
}
Object.assign(window, { photograph, contactSheet });

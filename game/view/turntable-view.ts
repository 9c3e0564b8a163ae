/** One fighter on a disc, posed by the same code as in a fight. */
import {
  CircleGeometry,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  NeutralToneMapping,
  PerspectiveCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { Snapshot } from '../sim/snapshot.ts';
import { type Body, disposeBody, parseBody } from './body/body.ts';
import { ringOf } from './body/ring.ts';
import { showFighters } from './fighter.ts';
import { probeGraphics } from './gpu.ts';
import { Lights } from './lights.ts';
import { Downloads } from './loading/download.ts';
import { type SkinChoice, TYPICAL_BYTES } from './wardrobe.ts';

/** Metres, but for the degrees. */
const CAMERA = { degrees: 28, back: 5, height: 1.3, aim: 0.9 };
const DISC = { radius: 1.05, colour: '#262633' };
/** The share of its lag that the camera makes up in a second is one less this. */
const FOLLOWING = 0.002;

export class TurntableView {
  readonly #renderer: WebGLRenderer;
  readonly #camera = new PerspectiveCamera(CAMERA.degrees, 1, 0.1, 20);
  readonly #scene = new Scene();
  readonly #lights = new Lights({
    sky: [0.8, 0.8, 0.82],
    ground: [0.5, 0.47, 0.45],
    key: [1, 0.96, 0.9],
    keyDirection: [0.6, 0.7, 0.4],
    backdrop: [0, 0, 0],
  });
  readonly #disc = new Mesh(
    new CircleGeometry(DISC.radius, 64).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ color: DISC.colour, toneMapped: false }),
  );
  /** The second is never drawn. It is whom the strikes are aimed at. */
  #bodies: [Body, Body] | null = null;
  /** The hips, from the spot that the snapshot gives. */
  readonly #lean = new Vector3();

  /** Throws an error for the player where there is no WebGL2. */
  constructor(canvas: HTMLCanvasElement) {
    const antialias = probeGraphics() === 'hardware';
    this.#renderer = new WebGLRenderer({ canvas, alpha: true, antialias });
    this.#renderer.toneMapping = NeutralToneMapping;
    this.#scene.add(this.#lights, this.#disc);
  }

  /** Unlike a fight, it shows no base in place of a skin that fails. */
  async dress(base: string, { url, scale }: SkinChoice, signal: AbortSignal): Promise<void> {
    const file = { name: 'the fighter', url, bytes: TYPICAL_BYTES };
    const bodies = await new Downloads(() => {}, signal).load(file, (glb) =>
      Promise.all([parseBody(glb, base, 0, scale), parseBody(glb, base, 0, scale)]),
    );
    signal.throwIfAborted();
    this.#undress();
    this.#bodies = bodies;
    this.#scene.add(bodies[0].model);
  }

  /** At no `radians`, the camera is in front of the fighter. `seconds` are since the last frame. */
  draw(snapshot: Snapshot, radians: number, seconds: number): void {
    if (!this.#bodies) return;
    const [{ pelvis }] = showFighters(ringOf(this.#bodies), snapshot);
    const { position } = this.#bodies[0].model;
    this.#lean.lerp(pelvis.sub(position).setY(0), 1 - FOLLOWING ** seconds);
    position.setX(-this.#lean.x).setZ(-this.#lean.z);

    const { domElement: canvas } = this.#renderer;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    const density = Math.min(devicePixelRatio, 2);
    if (
      canvas.width !== Math.floor(width * density) ||
      canvas.height !== Math.floor(height * density)
    ) {
      this.#renderer.setDrawingBufferSize(width, height, density);
    }
    this.#camera.aspect = width / Math.max(height, 1);
    this.#camera.updateProjectionMatrix();
    const back = CAMERA.back / MathUtils.clamp(this.#camera.aspect, 0.7, 1);
    this.#camera.position.set(back * Math.cos(radians), CAMERA.height, back * Math.sin(radians));
    this.#camera.lookAt(0, CAMERA.aim, 0);
    this.#lights.turnTo(this.#camera.position.clone().normalize());
    this.#renderer.render(this.#scene, this.#camera);
  }

  dispose(): void {
    this.#undress();
    this.#disc.geometry.dispose();
    this.#disc.material.dispose();
    this.#renderer.dispose();
  }

  #undress(): void {
    this.#bodies?.[0].model.removeFromParent();
    for (const body of this.#bodies ?? []) disposeBody(body);
  }
}

/** The master on a canvas, under an orbiting camera. It draws only when something has changed. */
import { SparkRenderer, type SplatMesh } from '@sparkjsdev/spark';
import {
  type Box3,
  CapsuleGeometry,
  Color,
  GridHelper,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MOUSE,
  PerspectiveCamera,
  Plane,
  Raycaster,
  Scene,
  TOUCH,
  Vector2,
  Vector3,
  WebGLRenderer,
} from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { CapturePose, FloorPoint } from '#contracts/arena.ts';
import type { Placement } from '#contracts/edit.ts';
import { gpuFinished, probeGraphics } from '#game/view/gpu.ts';
import { type Cloud, matrixOf } from './cloud.ts';
import { type MarkUniforms, marksTexture, showMarks } from './marks.ts';
import type { Lens, Spot } from './picking.ts';

const FIELD_OF_VIEW = { orbit: 55, plan: 20 };
/** Of the way to what the camera circles. What stands nearer, such as the wall, is cut away. */
const CUT_AWAY = 0.68;
/** Metres. From higher than `lifted`, the room is a doll's house. A plan is cut at the chest. */
const CEILING = { lifted: 2, plan: 1.25, none: 1e6 };
const PERSON = { height: 1.8, radius: 0.17 };
const SOLID_OPACITY = 0.5;
/** Of the resolution, while the picture is moving on a machine without a GPU. */
const DRAFT_SHARE = 0.45;

export interface Showing {
  readonly placement: Placement;
  /** One finger, or the left button, selects and does not orbit. */
  readonly isSelecting: boolean;
  /** With a grid, a person for scale, and the splats at the floor's height tinted. */
  readonly showsFloor: boolean;
  /** As the cover picture would be: nothing is cut away. */
  readonly isWhole: boolean;
}

export class Viewer {
  readonly cloud: Cloud;
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #camera = new PerspectiveCamera(FIELD_OF_VIEW.orbit, 1, 0.03, 300);
  readonly #controls: OrbitControls;
  readonly #spark: SparkRenderer;
  readonly #splats: SplatMesh;
  readonly #uniforms: MarkUniforms;
  readonly #marks: Uint8Array;
  readonly #gauges = new Group();
  readonly #isSoftware = probeGraphics() === 'software';
  readonly #size = new Vector2(1, 1);
  /** Where the orbit was, while the plan is shown. */
  #orbit: { position: Vector3; target: Vector3 } | null = null;
  #isWhole = false;
  #isStale = false;
  #isDrawing = false;
  #isDisposed = false;

  /** It will dispose of the splats. `moved` is called whenever the camera has. */
  constructor(canvas: HTMLCanvasElement, splats: SplatMesh, moved: () => void) {
    const renderer = new WebGLRenderer({ canvas });
    this.#renderer = renderer;
    this.#splats = splats;
    this.cloud = cloudOf(splats);
    this.#spark = new SparkRenderer({ renderer, autoUpdate: false, enableLod: false });
    const [texture, bytes] = marksTexture(splats.numSplats);
    this.#marks = bytes;
    this.#uniforms = {
      marks: { value: texture },
      viewToArena: { value: this.#camera.matrixWorld },
      front: { value: new Vector3() },
      ceiling: { value: CEILING.none },
      showsFloor: { value: false },
    };
    showMarks(this.#spark.material, this.#uniforms);

    const { height, radius } = PERSON;
    const person = new CapsuleGeometry(radius, height - 2 * radius).translate(0, height / 2, 0);
    this.#gauges.add(
      new GridHelper(20, 40, 'white', 'white'),
      new Mesh(person, new MeshBasicMaterial({ color: '#ff3d2e' })),
    );
    this.#scene.add(this.#spark, splats, this.#gauges).background = new Color('#20202b');

    this.#controls = new OrbitControls(this.#camera, canvas);
    this.#controls.zoomToCursor = true;
    this.#controls.listenToKeyEvents(canvas);
    this.#controls.addEventListener('change', () => {
      this.#cutAway();
      moved();
    });
  }

  resize(width: number, height: number): void {
    this.#size.set(Math.max(width, 1), Math.max(height, 1));
    this.#camera.aspect = this.#size.x / this.#size.y;
    this.#settle();
  }

  show({ placement, isSelecting, showsFloor, isWhole }: Showing): void {
    const { position, quaternion, scale } = this.#splats;
    matrixOf(placement).decompose(position, quaternion, scale);
    this.#gauges.visible = this.#uniforms.showsFloor.value = showsFloor;
    this.#isWhole = isWhole;
    const turns = this.#orbit === null;
    const drag = turns ? MOUSE.ROTATE : MOUSE.PAN;
    this.#controls.mouseButtons = {
      LEFT: isSelecting ? null : drag,
      MIDDLE: MOUSE.PAN,
      RIGHT: isSelecting ? drag : MOUSE.PAN,
    };
    this.#controls.touches = {
      ONE: isSelecting ? null : turns ? TOUCH.ROTATE : TOUCH.PAN,
      TWO: isSelecting && turns ? TOUCH.DOLLY_ROTATE : TOUCH.DOLLY_PAN,
    };
    this.#controls.enableRotate = turns;
    this.#cutAway();
  }

  setMarks(marks: Uint8Array): void {
    this.#marks.set(marks);
    this.#uniforms.marks.value.needsUpdate = true;
    this.#redraw();
  }

  /** In arena space. */
  lookFrom(position: Vector3, target: Vector3): void {
    this.#orbit = null;
    this.#aim(position, target, FIELD_OF_VIEW.orbit);
    this.#gauges.children[1]?.position.set(target.x, 0, target.z);
  }

  /** Straight down on this part of the floor, or for null back to where it was. */
  showPlan(floor: Box3 | null): void {
    if (floor === null) {
      if (this.#orbit) this.lookFrom(this.#orbit.position, this.#orbit.target);
      return;
    }
    this.#orbit ??= {
      position: this.#camera.position.clone(),
      target: this.#controls.target.clone(),
    };
    const [middle, size] = [floor.getCenter(new Vector3()).setY(0), floor.getSize(new Vector3())];
    const span = Math.max(size.z, size.x / this.#camera.aspect);
    const height = span / 2 / Math.tan(MathUtils.degToRad(FIELD_OF_VIEW.plan / 2));
    this.#aim(middle.clone().add({ x: 0, y: height, z: height / 1e4 }), middle, FIELD_OF_VIEW.plan);
  }

  lens(): Lens {
    const camera = this.#camera;
    this.#splats.updateMatrixWorld();
    const toArena = this.#splats.matrixWorld.clone();
    const focal = this.#size.y / 2 / Math.tan(MathUtils.degToRad(camera.fov / 2));
    return {
      toClip: camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse).multiply(toArena),
      toArena,
      width: this.#size.x,
      height: this.#size.y,
      focal: focal * this.#splats.scale.x,
      front: this.#uniforms.front.value.clone(),
      ceiling: this.#uniforms.ceiling.value,
    };
  }

  /** In the master's space, with the field of view of a frame that fits the canvas. */
  pose(aspect: number): CapturePose {
    const camera = this.#camera;
    const toMaster = this.lens().toArena.invert();
    const up = Math.tan(MathUtils.degToRad(camera.fov / 2)) * Math.min(1, camera.aspect / aspect);
    const degrees = (tangent: number): number => MathUtils.radToDeg(2 * Math.atan(tangent));
    return {
      source: 'cover',
      position: camera.position.clone().applyMatrix4(toMaster).toArray(),
      forward: camera.getWorldDirection(new Vector3()).transformDirection(toMaster).toArray(),
      fieldOfView: [degrees(up * aspect), degrees(up)],
    };
  }

  onScreen({ x, z }: FloorPoint): Spot {
    const point = new Vector3(x, 0, z).project(this.#camera);
    return { x: ((1 + point.x) * this.#size.x) / 2, y: ((1 - point.y) * this.#size.y) / 2 };
  }

  /** To the centimetre. */
  onFloor({ x, y }: Spot): FloorPoint {
    const caster = new Raycaster();
    caster.setFromCamera(
      new Vector2((2 * x) / this.#size.x - 1, 1 - (2 * y) / this.#size.y),
      this.#camera,
    );
    const point = new Vector3();
    caster.ray.intersectPlane(new Plane(new Vector3(0, 1, 0)), point);
    return { x: Math.round(100 * point.x) / 100, z: Math.round(100 * point.z) / 100 };
  }

  dispose(): void {
    this.#isDisposed = true;
    const owned = [
      this.#controls,
      this.#spark,
      this.#splats,
      this.#uniforms.marks.value,
      this.#renderer,
    ];
    for (const it of owned) it.dispose();
  }

  #aim(position: Vector3, target: Vector3, fieldOfView: number): void {
    this.#camera.position.copy(position);
    this.#camera.fov = fieldOfView;
    this.#controls.target.copy(target);
    this.#settle();
  }

  #settle(): void {
    this.#camera.updateProjectionMatrix();
    this.#controls.update();
    this.#controls.dispatchEvent({ type: 'change' });
  }

  #cutAway(): void {
    const { front, ceiling } = this.#uniforms;
    const isCut = !this.#isWhole && this.#orbit === null;
    const isLifted = isCut && this.#camera.position.y > CEILING.lifted;
    const { target } = this.#controls;
    const back = this.#camera.position.clone().sub(target).setY(0).setLength(Number(isCut));
    const kept = (1 - CUT_AWAY) * this.#controls.getDistance();
    front.value.set(back.x, back.z, back.dot(target) + kept);
    ceiling.value = this.#orbit ? CEILING.plan : isLifted ? CEILING.lifted : CEILING.none;
    this.#camera.updateMatrixWorld();
    this.#redraw();
  }

  #redraw(): void {
    this.#isStale = true;
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    void this.#draw()
      .catch((error: unknown) => {
        // Disposing rejects the sort that it interrupts, and so does losing the context.
        if (!this.#isDisposed && !this.#renderer.getContext().isContextLost()) throw error;
      })
      .finally(() => {
        this.#isDrawing = false;
      });
  }

  /** Quick frames in the old order for as long as things change, and then one that is exact. */
  async #draw(): Promise<void> {
    const [scene, camera] = [this.#scene, this.#camera];
    while (this.#isStale && !this.#isDisposed) {
      this.#isStale = false;
      await this.#render(this.#isSoftware ? DRAFT_SHARE : 1);
      if (this.#isStale && this.#isSoftware) continue;
      await this.#spark.update({ scene, camera });
      if (!this.#isStale) await this.#render(1);
    }
  }

  async #render(share: number): Promise<void> {
    await new Promise(requestAnimationFrame);
    if (this.#isDisposed) return;
    const renderer = this.#renderer;
    const size = this.#size
      .clone()
      .multiplyScalar(share * Math.min(devicePixelRatio, 2))
      .ceil();
    if (!size.equals(renderer.getSize(new Vector2()))) renderer.setSize(size.x, size.y, false);
    renderer.render(this.#scene, this.#camera);
    await gpuFinished(renderer.getContext() as WebGL2RenderingContext);
  }
}

function cloudOf(splats: SplatMesh): Cloud {
  const count = splats.numSplats;
  const [centres, radii] = [new Float32Array(3 * count), new Float32Array(count)];
  splats.forEachSplat((index, centre, { x, y, z }, _turn, opacity) => {
    centre.toArray(centres, 3 * index);
    const middle = x + y + z - Math.min(x, y, z) - Math.max(x, y, z);
    radii[index] = opacity > SOLID_OPACITY ? middle : 0;
  });
  return { count, centres, radii };
}

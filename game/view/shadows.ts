/**
 * The soft shadows of fighters and props, as a picture of the screen whose red says how much light the floor keeps.
 * Only the floor's splats read it, so a shadow never falls on furniture that stands in front of it.
 */
import {
  type Camera,
  DoubleSide,
  MultiplyBlending,
  type Object3D,
  Scene,
  ShaderMaterial,
  type Texture,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { type ArenaLight, MOST_PROPS } from '#contracts/arena.ts';
import type { ShadowLevel } from '#contracts/preferences.ts';
import type { BoneName, Joints } from './body/skeleton.ts';
import { Quads } from './quads.ts';

/** The least light that the floor keeps, in GLSL. */
export const DARKEST_SHADOW = '0.3';

/** Two joints, and the flesh's radius around them in metres. */
type Limb = readonly [BoneName, BoneName, number];

const BLOB: readonly Limb[] = [['calf_l', 'calf_r', 0.3]];
const LEGS: readonly Limb[] = [
  ['pelvis', 'head', 0.17],
  ['thigh_l', 'calf_l', 0.09],
  ['thigh_r', 'calf_r', 0.09],
  ['calf_l', 'foot_l', 0.06],
  ['calf_r', 'foot_r', 0.06],
  ['foot_l', 'ball_l', 0.07],
  ['foot_r', 'ball_r', 0.07],
];
const ARMS: readonly Limb[] = [
  ['upperarm_l', 'hand_l', 0.06],
  ['upperarm_r', 'hand_r', 0.06],
];
const ELBOWS: readonly Limb[] = [
  ['upperarm_l', 'lowerarm_l', 0.055],
  ['upperarm_r', 'lowerarm_r', 0.055],
  ['lowerarm_l', 'hand_l', 0.055],
  ['lowerarm_r', 'hand_r', 0.055],
];

/** `rows` is the height of the picture of the shadows. */
const LEVELS: Record<ShadowLevel, { limbs: readonly Limb[]; props: boolean; rows: number }> = {
  off: { limbs: [], props: false, rows: 54 },
  blobs: { limbs: BLOB, props: false, rows: 54 },
  low: { limbs: LEGS, props: false, rows: 108 },
  medium: { limbs: [...LEGS, ...ARMS], props: true, rows: 216 },
  high: { limbs: [...LEGS, ...ELBOWS], props: true, rows: 432 },
};
const MOST_CASTERS = 2 * LEVELS.high.limbs.length + MOST_PROPS;
/** Indoor light comes from all round, so shadows lean only a little away from the key light. */
const LEAN = 0.25;

/** The higher a limb, the wider and fainter its shadow. */
const SPREAD = /* glsl */ `
float spreadAt(float height, float radius) {
  return 1.3 * radius + 0.24 * max(height, 0.0);
}
`;

const VERTEX = /* glsl */ `
${SPREAD}
attribute vec3 head;
attribute vec3 tail;
attribute float radius;
flat varying vec4 vHead;
flat varying vec3 vTail;
varying vec2 vPlace;
void main() {
  vHead = vec4(head, radius);
  vTail = tail;
  float reach = 2.5 * spreadAt(max(head.y, tail.y), radius);
  vPlace = 0.5 * (head.xz + tail.xz) + position.xy * (0.5 * abs(head.xz - tail.xz) + reach);
  gl_Position = projectionMatrix * modelViewMatrix * vec4(vPlace.x, 0.0, vPlace.y, 1.0);
}
`;

const FRAGMENT = /* glsl */ `
${SPREAD}
flat varying vec4 vHead;
flat varying vec3 vTail;
varying vec2 vPlace;
void main() {
  vec2 span = vTail.xz - vHead.xz;
  vec3 nearest = mix(vHead.xyz, vTail, clamp(dot(vPlace - vHead.xz, span) / (dot(span, span) + 1e-4), 0.0, 1.0));
  float spread = spreadAt(nearest.y, vHead.w);
  float away = distance(vPlace, nearest.xz) / spread;
  gl_FragColor = vec4(1.0 - 0.72 * vHead.w / spread * exp(-away * away), 1.0, 1.0, 1.0);
}
`;

const fallen = new Vector3();

export class Shadows {
  readonly #target = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  readonly #scene = new Scene();
  readonly #casters = new Quads(
    new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      blending: MultiplyBlending,
      premultipliedAlpha: true,
      side: DoubleSide,
    }),
    MOST_CASTERS,
    { head: 3, tail: 3, radius: 1 },
  );
  readonly #lean: Vector3;
  #level = LEVELS.off;
  #count = 0;

  constructor({ keyDirection: [x, , z] }: ArenaLight, fighterScale: number) {
    this.#lean = new Vector3(-x, 0, -z).multiplyScalar(LEAN);
    this.#scene.add(this.#casters).scale.setScalar(fighterScale);
  }

  get texture(): Texture {
    return this.#target.texture;
  }

  /** It fills the picture before the shadows fall, with full red. */
  lieOn(ground: Object3D): void {
    this.#scene.add(ground);
  }

  setLevel(level: ShadowLevel): void {
    this.#level = LEVELS[level];
    this.#target.setSize(Math.round((this.#level.rows * 16) / 9), this.#level.rows);
  }

  /** Begins a frame. Joints are in metres at fighter scale, on arena axes. */
  castBodies(bodies: readonly Joints[]): void {
    this.#count = 0;
    for (const joints of bodies) {
      for (const [from, to, radius] of this.#level.limbs)
        this.#cast(joints[from], joints[to], radius);
    }
  }

  castProp(from: Vector3, to: Vector3, radius: number): void {
    if (this.#level.props) this.#cast(from, to, radius);
  }

  warm(renderer: WebGLRenderer, camera: Camera): Promise<unknown> {
    renderer.setRenderTarget(this.#target);
    const compiled = renderer.compileAsync(this.#scene, camera);
    renderer.setRenderTarget(null);
    return compiled;
  }

  render(renderer: WebGLRenderer, camera: Camera): void {
    this.#casters.show(this.#count);
    renderer.setRenderTarget(this.#target);
    renderer.render(this.#scene, camera);
    renderer.setRenderTarget(null);
  }

  dispose(): void {
    this.#target.dispose();
    this.#casters.dispose();
  }

  #cast(from: Vector3, to: Vector3, radius: number): void {
    const { numbers, stride } = this.#casters;
    const start = stride * this.#count++;
    fallen.copy(from).addScaledVector(this.#lean, from.y).toArray(numbers, start);
    fallen
      .copy(to)
      .addScaledVector(this.#lean, to.y)
      .toArray(numbers, start + 3);
    numbers[start + 6] = radius;
  }
}

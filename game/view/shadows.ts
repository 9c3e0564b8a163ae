/**
 * The soft shadows of fighters and props, as a picture of the screen that says how much light the floor keeps.
 * Only the floor's splats read it, so a shadow never falls on furniture that stands in front of it.
 */
import {
  type Camera,
  Color,
  Mesh,
  MultiplyBlending,
  PlaneGeometry,
  Scene,
  ShaderMaterial,
  type Texture,
  Vector3,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { type ArenaLight, MOST_PROPS } from '#contracts/arena.ts';
import type { BoneName, Joints } from './body/skeleton.ts';

/** Two joints, and the flesh's radius around them in metres. */
const CASTERS: readonly (readonly [BoneName, BoneName, number])[] = [
  ['pelvis', 'head', 0.17],
  ['upperarm_l', 'hand_l', 0.06],
  ['upperarm_r', 'hand_r', 0.06],
  ['thigh_l', 'calf_l', 0.09],
  ['thigh_r', 'calf_r', 0.09],
  ['calf_l', 'foot_l', 0.06],
  ['calf_r', 'foot_r', 0.06],
  ['foot_l', 'ball_l', 0.07],
  ['foot_r', 'ball_r', 0.07],
];
/** Indoor light comes from all round, so shadows lean only a little away from the key light. */
const LEAN = 0.25;
const PATCH_METRES = 3.6;
const FIGHTERS = 2;
const RESOLUTION = [384, 216] as const;

const VERTEX = /* glsl */ `
varying vec2 vPlace;
void main() {
  vPlace = position.xz;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}
`;

const FRAGMENT = /* glsl */ `
uniform vec4 ends[2 * CASTERS];
varying vec2 vPlace;
void main() {
  float light = 1.0;
  for (int i = 0; i < CASTERS; i++) {
    vec4 from = ends[2 * i], to = ends[2 * i + 1];
    vec2 span = to.xz - from.xz;
    vec4 nearest = mix(from, to, clamp(dot(vPlace - from.xz, span) / (dot(span, span) + 1e-4), 0.0, 1.0));
    // The higher a limb, the wider and fainter its shadow.
    float spread = 1.3 * nearest.w + 0.24 * max(nearest.y, 0.0);
    float away = distance(vPlace, nearest.xz) / spread;
    light *= 1.0 - 0.72 * nearest.w / spread * exp(-away * away);
  }
  gl_FragColor = vec4(vec3(max(light, 0.3)), 1.0);
}
`;

/** A line with a thickness, in metres at fighter scale on arena axes. */
export interface Caster {
  readonly from: Vector3;
  readonly to: Vector3;
  readonly radius: number;
}

interface Patch {
  readonly mesh: Mesh<PlaneGeometry, ShaderMaterial>;
  readonly ends: readonly Vector4[];
}

function createPatch(casters: number): Patch {
  const ends = Array.from({ length: 2 * casters }, () => new Vector4());
  const mesh = new Mesh(
    new PlaneGeometry(PATCH_METRES, PATCH_METRES).rotateX(-Math.PI / 2),
    new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      defines: { CASTERS: casters },
      uniforms: { ends: { value: ends } },
      blending: MultiplyBlending,
      premultipliedAlpha: true,
    }),
  );
  return { mesh, ends };
}

export class Shadows {
  readonly #target = new WebGLRenderTarget(...RESOLUTION, { depthBuffer: false });
  readonly #scene = new Scene();
  readonly #patches = [
    ...Array.from({ length: FIGHTERS }, () => createPatch(CASTERS.length)),
    ...Array.from({ length: MOST_PROPS }, () => createPatch(1)),
  ];
  readonly #lean: Vector3;

  constructor({ keyDirection: [x, , z] }: ArenaLight, fighterScale: number) {
    this.#lean = new Vector3(-x, 0, -z).multiplyScalar(LEAN);
    this.#scene.background = new Color('white');
    this.#scene.scale.setScalar(fighterScale);
    this.#scene.add(...this.#patches.map(({ mesh }) => mesh));
  }

  get texture(): Texture {
    return this.#target.texture;
  }

  /** Of two bodies or none. Their joints are in metres at fighter scale, on arena axes. */
  cast(bodies: readonly Joints[], props: readonly Caster[]): void {
    const limbsOf = (joints: Joints): Caster[] =>
      CASTERS.map(([from, to, radius]) => ({ from: joints[from], to: joints[to], radius }));
    for (const [index, patch] of this.#patches.entries()) {
      const [joints, prop] = [bodies[index], props[index - FIGHTERS]];
      const casters = joints ? limbsOf(joints) : prop ? [prop] : [];
      patch.mesh.visible = casters.length > 0;
      this.#fit(patch, casters);
    }
  }

  #fit({ mesh, ends }: Patch, casters: readonly Caster[]): void {
    const fall = (point: Vector3): Vector3 => point.clone().addScaledVector(this.#lean, point.y);
    for (const [index, { from, to, radius }] of casters.entries()) {
      if (index === 0) mesh.position.copy(fall(from).lerp(fall(to), 0.5)).setY(0);
      ends[2 * index]?.set(...fall(from).sub(mesh.position).toArray(), radius);
      ends[2 * index + 1]?.set(...fall(to).sub(mesh.position).toArray(), radius);
    }
  }

  render(renderer: WebGLRenderer, camera: Camera): void {
    renderer.setRenderTarget(this.#target);
    renderer.render(this.#scene, camera);
    renderer.setRenderTarget(null);
  }

  dispose(): void {
    this.#target.dispose();
    for (const { mesh } of this.#patches) {
      mesh.geometry.dispose();
      mesh.material.dispose();
    }
  }
}

/**
 * Draws marks, all in one call. Being translucent, they come after the splats, which leave no depth.
 * So each pixel looks for furniture between itself and the camera in the room's grid of heights.
 */
import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  DynamicDrawUsage,
  Mesh,
  ShaderMaterial,
} from 'three';
import { CUTAWAY_GLSL, type Cutaway, float } from '../room/cutaway.ts';
import { LOW_FURNITURE } from '../room/survey.ts';
import { type Mark, SHAPES } from './marks.ts';

export const MOST_MARKS = 384;

const VERTEX = /* glsl */ `
attribute vec4 ink;
attribute vec3 style;
varying vec4 vInk;
flat varying vec3 vStyle;
varying vec2 vUv;
varying vec3 vPoint;
varying vec4 vClip;
void main() {
  vInk = ink;
  vStyle = style;
  vUv = uv;
  vPoint = position;
  gl_Position = vClip = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}
`;

const FRAGMENT = /* glsl */ `
${CUTAWAY_GLSL}
${SHAPES.map((shape, index) => `#define ${shape.toUpperCase()} ${float(index)}`).join('\n')}
varying vec4 vInk;
flat varying vec3 vStyle;
varying vec2 vUv;
varying vec3 vPoint;
varying vec4 vClip;

float seen() {
  vec2 lens = shotCentre + shotDistance * towardsCamera;
  vec3 ray = vec3(lens.x, shotEye, lens.y) - vPoint;
  float hidden = 0.0;
  for (float share = 0.1; share < 0.75; share += 0.07) {
    vec3 point = vPoint + share * ray;
    vec2 standing = topsAt(point.xz);
    float covers = smoothstep(0.0, 0.1, standing.x - max(point.y, 0.1));
    covers *= step(standing.x, ${float(LOW_FURNITURE)}) * (1.0 - cutAway(point.xz, standing.y));
    hidden = max(hidden, covers);
  }
  return 1.0 - hidden * outsidePeepholes(vClip.xy / vClip.w, step(0.001, peepRadii));
}

// 1 along the shape's middle, and 0 at its edge.
float strength(float shape, float detail) {
  float radius = length(vUv);
  if (shape == GLOW) return 1.0 - radius;
  if (shape == RING) {
    // A sharp front with a ragged wake, rather than a hoop.
    float angle = atan(vUv.y, vUv.x);
    float ragged = 0.7 + 0.2 * sin(7.0 * angle + 2.0 * sin(3.0 * angle)) + 0.1 * sin(29.0 * angle);
    float wake = 1.0 - (0.96 - radius) / (detail * ragged);
    return min(wake * abs(wake), (1.0 - radius) / 0.04) * (0.3 + 0.7 * ragged);
  }
  if (shape == STREAK) return 1.0 - vUv.x * vUv.x - abs(vUv.y);
  if (shape == RIBBON) return (1.0 - abs(vUv.y)) * (0.55 + 0.45 * vUv.x);
  vec2 lumps = sin(3.7 * vUv + 40.0 * detail + 1.4 * sin(4.9 * vUv.yx + 17.0 * detail));
  return (1.0 - radius) * (0.85 + 0.2 * (lumps.x + lumps.y));
}

void main() {
  float shape = vStyle.x;
  float inside = strength(shape, vStyle.z);
  if (inside <= 0.0) discard;
  float alpha = vInk.a * smoothstep(0.0, shape == STREAK || shape == PUFF ? 0.6 : 0.9, inside) * seen();
  vec3 colour = sRGBTransferOETF(vec4(vInk.rgb, 1.0)).rgb;
  // As in an overexposed picture, red burns through yellow to white, and blue through cyan.
  float heat = vStyle.y * smoothstep(0.2, 0.95, inside);
  colour = min(colour * (1.0 + 3.0 * heat) + heat * heat * heat, 1.0);
  // Pure added light would vanish against a white wall, so light also covers some of what is behind.
  gl_FragColor = vec4(colour, shape == PUFF ? 1.0 : 0.75) * alpha;
}
`;

const perCorner = (width: number): BufferAttribute =>
  new BufferAttribute(new Float32Array(4 * MOST_MARKS * width), width).setUsage(DynamicDrawUsage);

export class Brush extends Mesh<BufferGeometry, ShaderMaterial> {
  readonly #attributes = {
    position: perCorner(3),
    uv: perCorner(2),
    ink: perCorner(4),
    style: perCorner(3),
  };

  constructor(cutaway: Cutaway) {
    super(
      new BufferGeometry(),
      new ShaderMaterial({
        vertexShader: VERTEX,
        fragmentShader: FRAGMENT,
        uniforms: cutaway.uniforms,
        transparent: true,
        premultipliedAlpha: true,
        depthWrite: false,
        side: DoubleSide,
        forceSinglePass: true,
      }),
    );
    for (const [name, attribute] of Object.entries(this.#attributes)) {
      this.geometry.setAttribute(name, attribute);
    }
    const quads = Array.from({ length: MOST_MARKS }, (_, quad) =>
      [0, 1, 2, 2, 1, 3].map((corner) => 4 * quad + corner),
    );
    this.geometry.setIndex(quads.flat());
    this.frustumCulled = false;
    this.renderOrder = 1;
  }

  /** Later marks lie over earlier ones. Of too many, the earliest are left out. */
  show(marks: readonly Mark[]): void {
    const { position, uv, ink, style } = this.#attributes;
    const shown = marks.slice(-MOST_MARKS);
    for (const [quad, mark] of shown.entries()) {
      const { shape, colour, opacity, heat = 0, detail = 0, part = [-1, 1] } = mark;
      for (const [corner, { x, y, z }] of mark.corners.entries()) {
        const index = 4 * quad + corner;
        position.setXYZ(index, x, y, z);
        uv.setXY(index, part[corner < 2 ? 0 : 1], corner % 2 === 0 ? -1 : 1);
        ink.setXYZW(index, colour.r, colour.g, colour.b, opacity);
        style.setXYZ(index, SHAPES.indexOf(shape), heat, detail);
      }
    }
    this.geometry.setDrawRange(0, 6 * shown.length);
    for (const attribute of Object.values(this.#attributes)) attribute.needsUpdate = true;
  }

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}

/**
 * Draws marks, all in one call. Being translucent, they come after the splats, which leave no depth.
 * So each pixel looks for furniture between itself and the camera in the room's grid of heights.
 */
import { type Camera, DoubleSide, ShaderMaterial, Vector3 } from 'three';
import { Quads } from '../quads.ts';
import { CUTAWAY_GLSL, type Cutaway, float } from '../room/cutaway.ts';
import { LOW_FURNITURE } from '../room/survey.ts';
import { type Marks, MOST_MARKS, SHAPES } from './marks.ts';

const VERTEX = /* glsl */ `
attribute vec3 tailLeft;
attribute vec3 tailRight;
attribute vec3 headLeft;
attribute vec3 headRight;
attribute vec4 ink;
attribute vec3 style;
attribute vec2 part;
varying vec4 vInk;
flat varying vec3 vStyle;
varying vec2 vUv;
varying vec3 vPoint;
varying vec4 vClip;
void main() {
  vInk = ink;
  vStyle = style;
  vec2 corner = 0.5 + 0.5 * position.xy;
  vUv = vec2(mix(part.x, part.y, corner.x), position.y);
  vPoint = mix(mix(tailLeft, tailRight, corner.y), mix(headLeft, headRight, corner.y), corner.x);
  gl_Position = vClip = projectionMatrix * modelViewMatrix * vec4(vPoint, 1.0);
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

const gaze = new Vector3();

export class Brush extends Quads {
  constructor(cutaway: Cutaway) {
    const material = new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      uniforms: cutaway.uniforms,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    const corners = { tailLeft: 3, tailRight: 3, headLeft: 3, headRight: 3 };
    super(material, MOST_MARKS, { ...corners, ink: 4, style: 3, part: 2 });
    this.renderOrder = 1;
  }

  paint(marks: Marks, camera: Camera): void {
    marks.sortInto(this.numbers, camera.getWorldDirection(gaze));
    this.show(marks.count);
  }
}

/** Which parts of the room give way so that the fighters can be seen: GLSL, and its uniforms. */
import {
  type Box2,
  DataTexture,
  LinearFilter,
  MathUtils,
  type PerspectiveCamera,
  type Plane,
  RGFormat,
  Vector2,
  Vector3,
  Vector4,
} from 'three';
import type { Joints } from '../body/skeleton.ts';
import type { Shot } from '../camera/shot.ts';
import { GRID_CELLS } from './height-grid.ts';
import { type Heights, LOW_FURNITURE, SURVEY_HEIGHT } from './survey.ts';

/** Metres. A peephole opens round a fighter's trunk as it sinks from `shut` to `open`. */
const PEEPHOLE = { shut: 1.35, open: 0.95, radius: 0.5 };

/** Metres behind the fighters, beyond which nothing is cut away or peeped through. */
const SOLID_BEHIND = 0.25;

export const float = (value: number): string => value.toFixed(4);

/** Places are in metres at fighter scale, on arena axes. */
export const CUTAWAY_GLSL = /* glsl */ `
uniform sampler2D tops;
uniform vec4 topsFrame;
uniform vec2 shotCentre;
uniform vec2 towardsCamera;
uniform float shotDistance;
uniform float shotEye;
uniform float shotHiddenBelow;
uniform float shotHalfWidth;
uniform float shotAspect;
uniform float shotCutting;
// For each fighter: the peephole's two ends on the screen, its radius there, and its depth.
uniform vec4 peepEnds[2];
uniform vec2 peepRadii;
uniform vec2 peepAhead;

// Of what stands at a place on the floor, and of its group.
vec2 topsAt(vec2 place) {
  return textureLod(tops, (place - topsFrame.xy) / topsFrame.zw, 0.0).rg * ${float(SURVEY_HEIGHT)};
}

float aheadOf(vec2 place) {
  return dot(place - shotCentre, towardsCamera);
}

// Whole things are cut away or left, by their top: a wall sliced at the waist would still hide legs.
float cutAway(vec2 place, float top) {
  float ahead = aheadOf(place);
  float nearness = ahead / shotDistance;
  // The line of sight to what must be seen; and right under the lens, splats are only a blur.
  float allowed = min(mix(shotHiddenBelow, shotEye, nearness), ${float(LOW_FURNITURE)});
  allowed *= 1.0 - smoothstep(0.72, 0.85, nearness);
  float tooTall = smoothstep(allowed - 0.03, allowed + 0.03, top);

  // What runs along the screen's edge, back to the fighters' line, frames them and may stay.
  float aside = abs(dot(place - shotCentre, vec2(towardsCamera.y, -towardsCamera.x)));
  float clear = smoothstep(0.0, 0.3, aside - shotHalfWidth * (1.0 - nearness));
  float runsBack = smoothstep(0.2, 0.6, topsAt(place - ahead * towardsCamera).x);
  float frames = clear * runsBack * (1.0 - smoothstep(0.4, 0.55, nearness));
  return shotCutting * smoothstep(0.15, 0.4, ahead) * tooTall * (1.0 - frames);
}

// For each fighter, whether a place lies between the camera and an open peephole.
vec2 beforePeepholes(vec2 place) {
  return smoothstep(-0.15, 0.05, aheadOf(place) - peepAhead) * step(0.001, peepRadii);
}

// How much is left, at a point of the screen, of something that lies before the peepholes.
float outsidePeepholes(vec2 ndc, vec2 isBefore) {
  float kept = 1.0;
  for (int i = 0; i < 2; i++) {
    vec2 offset = ndc * vec2(shotAspect, 1.0) - peepEnds[i].xy;
    vec2 span = peepEnds[i].zw - peepEnds[i].xy;
    offset -= span * clamp(dot(offset, span) / (dot(span, span) + 1e-5), 0.0, 1.0);
    // Splats lie many deep, so each must fade early for the rim to look soft.
    float rim = smoothstep(0.5, 1.0, length(offset) / max(peepRadii[i], 0.001));
    kept *= mix(1.0, rim * rim, isBefore[i]);
  }
  return kept;
}
`;

function topsTexture(texels: Uint8Array): DataTexture {
  const texture = new DataTexture(texels, GRID_CELLS, GRID_CELLS, RGFormat);
  texture.minFilter = LinearFilter;
  texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

export class Cutaway {
  readonly #texels = new Uint8Array(2 * GRID_CELLS ** 2);
  /** For every material that includes `CUTAWAY_GLSL`. */
  readonly uniforms = {
    tops: { value: topsTexture(this.#texels) },
    topsFrame: { value: new Vector4() },
    shotCentre: { value: new Vector2() },
    towardsCamera: { value: new Vector2() },
    shotDistance: { value: 1 },
    shotEye: { value: 1 },
    shotHiddenBelow: { value: 1 },
    shotHalfWidth: { value: 1 },
    shotAspect: { value: 1 },
    shotCutting: { value: 1 },
    peepEnds: { value: [new Vector4(), new Vector4()] },
    peepRadii: { value: new Vector2() },
    peepAhead: { value: new Vector2() },
  };
  readonly #fighterScale: number;

  constructor({ min, max }: Box2, fighterScale: number) {
    this.#fighterScale = fighterScale;
    this.uniforms.topsFrame.value
      .set(min.x, min.y, max.x - min.x, max.y - min.y)
      .divideScalar(fighterScale);
  }

  survey({ tops, groupTops }: Heights): void {
    for (let cell = 0; cell < tops.length; cell++) {
      this.#texels[2 * cell] = tops[cell] ?? 0;
      this.#texels[2 * cell + 1] = groupTops[cell] ?? 0;
    }
    this.uniforms.tops.value.needsUpdate = true;
  }

  /** In arena space, with `slack` to spare: the plane behind which all is drawn. Null if all is anyway. */
  solidBehind(slack: number, target: Plane): Plane | null {
    const { shotCutting, shotCentre, towardsCamera, peepAhead, peepRadii } = this.uniforms;
    if (shotCutting.value === 0 && peepRadii.value.lengthSq() === 0) return null;
    const { x, y } = towardsCamera.value;
    const ahead = Math.min(peepAhead.value.x, peepAhead.value.y, 0) - SOLID_BEHIND;
    const along = shotCentre.value.dot(towardsCamera.value) + ahead;
    return target.setComponents(x, 0, y, slack - along * this.#fighterScale);
  }

  follow(shot: Shot, camera: PerspectiveCamera, bodies: readonly Joints[]): void {
    const { uniforms } = this;
    uniforms.shotCentre.value.set(shot.centre.x, shot.centre.z);
    uniforms.towardsCamera.value.set(shot.towardsCamera.x, shot.towardsCamera.z);
    uniforms.shotDistance.value = shot.distance;
    uniforms.shotEye.value = shot.eye;
    uniforms.shotHiddenBelow.value = shot.hiddenBelow;
    uniforms.shotHalfWidth.value = shot.halfWidth;
    uniforms.shotAspect.value = shot.aspect;
    uniforms.shotCutting.value = shot.cutting;
    uniforms.peepRadii.value.set(0, 0);
    uniforms.peepAhead.value.set(0, 0);
    for (const [side, joints] of bodies.entries()) this.#peep(side, joints, shot, camera);
  }

  /** Low furniture may hide legs, but would hide all of a fighter who crouches or lies behind it. */
  #peep(side: number, joints: Joints, shot: Shot, camera: PerspectiveCamera): void {
    const { head, pelvis, calf_l, calf_r } = joints;
    const ahead = pelvis.clone().sub(shot.centre).dot(shot.towardsCamera);
    const depth = shot.distance - ahead;
    if (depth < 2 * PEEPHOLE.radius) return;
    const opening =
      1 - MathUtils.smoothstep(Math.max(head.y, pelvis.y), PEEPHOLE.open, PEEPHOLE.shut);
    const halfHeight = depth * Math.tan(MathUtils.degToRad(camera.fov / 2));
    const onScreen = (point: Vector3): [number, number] => {
      const { x, y } = point.clone().multiplyScalar(this.#fighterScale).project(camera);
      return [x * shot.aspect, y];
    };
    const knees = new Vector3().lerpVectors(calf_l, calf_r, 0.5);
    const lowEnd = head.clone().lerp(knees, opening);
    this.uniforms.peepEnds.value[side]?.set(...onScreen(head), ...onScreen(lowEnd));
    this.uniforms.peepRadii.value.setComponent(side, (opening * PEEPHOLE.radius) / halfHeight);
    this.uniforms.peepAhead.value.setComponent(side, ahead);
  }

  dispose(): void {
    this.uniforms.tops.value.dispose();
  }
}

/**
 * Three additions to Spark's shader: the cutaway, a floor that never hides a foot, and shadows.
 * They run as each frame is drawn, so none of them waits for a sort.
 */
import {
  DataTexture,
  LinearFilter,
  Matrix4,
  type PerspectiveCamera,
  RGFormat,
  type ShaderMaterial,
  type Texture,
  Vector2,
  Vector4,
} from 'three';
import type { Shot } from '../camera.ts';
import { GRID_CELLS } from './height-grid.ts';
import { FLOOR_THICKNESS, LOW_FURNITURE, SURVEY_HEIGHT, type Survey } from './survey.ts';

const float = (value: number): string => value.toFixed(4);

const VERTEX_HEAD = /* glsl */ `
uniform mat4 viewToArena;
uniform sampler2D tops;
uniform vec4 topsFrame;
uniform float fighterScale;
uniform vec2 shotCentre;
uniform vec2 towardsCamera;
uniform float shotDistance;
uniform float shotHalfWidth;
flat out float vFloor;

// Of what stands at a place on the floor, and of its group, in metres at fighter scale.
vec2 topsAt(vec2 place) {
  vec2 uv = (place * fighterScale - topsFrame.xy) / topsFrame.zw;
  return textureLod(tops, uv, 0.0).rg * ${float(SURVEY_HEIGHT)};
}

// Whole things are cut away or left, by their top: a wall sliced at the waist would still hide legs.
float cutAway(vec2 place, float top) {
  vec2 offset = place - shotCentre;
  float ahead = dot(offset, towardsCamera);
  float nearness = ahead / shotDistance;
  // The line of sight to the fighters' hips; and right under the lens, splats are only a blur.
  float allowed = min(0.95 + 0.5 * nearness, ${float(LOW_FURNITURE)});
  allowed *= 1.0 - smoothstep(0.72, 0.85, nearness);
  float tooTall = smoothstep(allowed - 0.03, allowed + 0.03, top);

  // What runs along the screen's edge, back to the fighters' line, frames them and may stay.
  float aside = abs(dot(offset, vec2(towardsCamera.y, -towardsCamera.x)));
  float clear = smoothstep(0.0, 0.3, aside - shotHalfWidth * (1.0 - nearness));
  float runsBack = smoothstep(0.2, 0.6, topsAt(place - ahead * towardsCamera).x);
  float frames = clear * runsBack * (1.0 - smoothstep(0.4, 0.55, nearness));
  return smoothstep(0.15, 0.4, ahead) * tooTall * (1.0 - frames);
}
`;

const VERTEX_BODY = /* glsl */ `
vec3 point = (viewToArena * vec4(viewCenter, 1.0)).xyz / fighterScale;
float girth = max(scales.x, max(scales.y, scales.z)) / fighterScale;
vec2 standing = topsAt(point.xz);
float top = max(point.y, standing.x);
// Where nothing stands, a little fuzz above the floor is floor too.
vFloor = float(min(point.y, top / 3.0) * fighterScale < ${float(FLOOR_THICKNESS)});
top = max(top, point.y + 2.0 * girth);
rgba.a *= 1.0 - (1.0 - vFloor) * cutAway(point.xz, max(top, standing.y));
`;

/**
 * A splat has one depth for all its pixels, so a broad one whose centre is nearer than a fighter
 * would paint over the fighter. Only low furniture may: the rest goes to the far plane.
 */
const VERTEX_TAIL = /* glsl */ `
if (vFloor > 0.0 || top > ${float(LOW_FURNITURE + 0.03)}) gl_Position.z = 0.99999 * gl_Position.w;
`;

const FRAGMENT_HEAD = /* glsl */ `
uniform sampler2D shadows;
flat in float vFloor;
`;

const FRAGMENT_BODY = /* glsl */ `
if (vFloor > 0.0) rgba.rgb *= textureLod(shadows, 0.5 * vNdc.xy + 0.5, 0.0).r;
`;

function splice(source: string, anchor: string, replacement: string): string {
  if (source.split(anchor).length !== 2) {
    throw new Error(`Spark's shader has changed: it should contain "${anchor}" exactly once`);
  }
  return source.replace(anchor, replacement);
}

const before = (source: string, anchor: string, code: string): string =>
  splice(source, anchor, code + anchor);

export interface SplatShader {
  follow(shot: Shot, camera: PerspectiveCamera): void;
  dispose(): void;
}

export function extendSplatShader(
  material: ShaderMaterial,
  survey: Survey,
  fighterScale: number,
  shadows: Texture,
): SplatShader {
  const placed = 'gl_Position = vec4(ndc.xy * clipCenter.w, clipCenter.zw);';
  let vertex = before(material.vertexShader, 'void main()', VERTEX_HEAD);
  vertex = before(vertex, 'vRgba = rgba;', VERTEX_BODY);
  material.vertexShader = splice(vertex, placed, placed + VERTEX_TAIL);
  const fragment = before(material.fragmentShader, 'void main()', FRAGMENT_HEAD);
  material.fragmentShader = before(fragment, 'if (encodeLinear)', FRAGMENT_BODY);

  const texels = Uint8Array.from(
    [...survey.tops].flatMap((top, cell) => [top, survey.groupTops[cell] ?? top]),
  );
  const tops = new DataTexture(texels, GRID_CELLS, GRID_CELLS, RGFormat);
  tops.minFilter = LinearFilter;
  tops.magFilter = LinearFilter;
  tops.needsUpdate = true;
  const { min, max } = survey.bounds;
  const uniforms = {
    viewToArena: { value: new Matrix4() },
    tops: { value: tops },
    topsFrame: { value: new Vector4(min.x, min.y, max.x - min.x, max.y - min.y) },
    fighterScale: { value: fighterScale },
    shotCentre: { value: new Vector2() },
    towardsCamera: { value: new Vector2() },
    shotDistance: { value: 1 },
    shotHalfWidth: { value: 1 },
    shadows: { value: shadows },
  };
  Object.assign(material.uniforms, uniforms);

  return {
    follow(shot, camera) {
      uniforms.viewToArena.value.copy(camera.matrixWorld);
      uniforms.shotCentre.value.set(shot.centre.x, shot.centre.z);
      uniforms.towardsCamera.value.set(shot.towardsCamera.x, shot.towardsCamera.z);
      uniforms.shotDistance.value = shot.distance;
      uniforms.shotHalfWidth.value = shot.halfWidth;
    },
    dispose: () => tops.dispose(),
  };
}

/** What the editor shows of each splat: a byte of flags for the shader, and the shader's side of it. */
import {
  DataTexture,
  type IUniform,
  type Matrix4,
  RedIntegerFormat,
  type ShaderMaterial,
  type Vector3,
} from 'three';
import { before } from '#game/view/room/splicing.ts';

export const MARKS = {
  selected: 1,
  hidden: 2,
  erased: 4,
  chosen: 8,
  accepted: 16,
  suggested: 32,
} as const;

/** Metres. Up to here, nothing is cut away for being in front. */
export const FLOOR_KEPT = 0.12;

const ROW = 2048;

const HEAD = /* glsl */ `
uniform usampler2D marks;
uniform mat4 viewToArena;
uniform vec3 front;
uniform float ceiling;
uniform bool showsFloor;
`;

const BODY = /* glsl */ `
uint mark = texelFetch(marks, ivec2(int(splatIndex) % ${ROW}, int(splatIndex) / ${ROW}), 0).r;
vec3 point = (viewToArena * vec4(viewCenter, 1.0)).xyz;
float height = point.y;
bool isInTheWay = height > ${FLOOR_KEPT} && dot(point.xz, front.xy) > front.z;
if ((mark & ${MARKS.hidden}u) != 0u || isInTheWay || height > ceiling) return;
vec4 tint = vec4(0.0);
if (showsFloor) {
  if (height < 0.05) tint = height > -0.05 ? vec4(0.2, 0.95, 0.55, 0.6) : vec4(1.0, 0.24, 0.18, 0.6);
} else if ((mark & ${MARKS.selected}u) != 0u) tint = vec4(1.0, 0.85, 0.1, 0.65);
else if ((mark & ${MARKS.erased}u) != 0u) tint = vec4(1.0, 0.1, 0.1, 0.7);
else if ((mark & ${MARKS.chosen}u) != 0u) tint = vec4(0.2, 0.85, 1.0, 0.5);
else if ((mark & ${MARKS.accepted}u) != 0u) tint = vec4(0.2, 0.95, 0.55, 0.22);
else if ((mark & ${MARKS.suggested}u) != 0u) tint = vec4(0.75, 0.55, 1.0, 0.3);
rgba.rgb = mix(rgba.rgb, tint.rgb, tint.a);
`;

export interface MarkUniforms {
  readonly marks: IUniform<DataTexture>;
  readonly viewToArena: IUniform<Matrix4>;
  readonly front: IUniform<Vector3>;
  readonly ceiling: IUniform<number>;
  readonly showsFloor: IUniform<boolean>;
}

/** A texture, and the bytes that it is drawn from. */
export function marksTexture(count: number): [DataTexture, Uint8Array] {
  const rows = Math.ceil(count / ROW);
  const bytes = new Uint8Array(rows * ROW);
  const texture = new DataTexture(bytes, ROW, rows, RedIntegerFormat);
  texture.needsUpdate = true;
  return [texture, bytes];
}

export function showMarks(material: ShaderMaterial, uniforms: MarkUniforms): void {
  material.vertexShader = before(
    before(material.vertexShader, 'void main()', HEAD),
    'vRgba = rgba;',
    BODY,
  );
  Object.assign(material.uniforms, uniforms);
}

/**
 * Additions to Spark's shader: the cutaway, the fading of unfilmed sides, moving props, a floor that never hides
 * a foot, shadows and dimming. They run as each frame is drawn, so none waits for a sort.
 */
import type { IUniform, Matrix4, ShaderMaterial, Texture } from 'three';
import { MOVERS_GLSL, type Movers, PLIGHT } from '../props/movers.ts';
import { DARKEST_SHADOW } from '../shadows.ts';
import { COVERAGE_GLSL, type CoverageUniforms } from './coverage.ts';
import { CUTAWAY_GLSL, type Cutaway, float } from './cutaway.ts';
import { before, splice } from './splicing.ts';
import { FLOOR_THICKNESS, LOW_FURNITURE } from './survey.ts';

/** Metres at fighter scale: the broadest that a splat of a broken prop is drawn. */
const RUBBLE_GIRTH = 0.025;

const VERTEX_HEAD = /* glsl */ `
${CUTAWAY_GLSL}
${COVERAGE_GLSL}
${MOVERS_GLSL}
uniform mat4 viewToArena;
uniform float fighterScale;
uniform float brightness;
flat out float vFloor;
flat out vec2 vBeforePeepholes;
`;

/** Before anything is culled: a prop may have been out of the picture when it was sorted. */
const VERTEX_MOVE = /* glsl */ `
vec3 inArena = (viewToArena * vec4(viewCenter, 1.0)).xyz;
bool isInProp = int(splatIndex) < propSplats;
int plight = ${PLIGHT.home};
if (isInProp) plight = moveShard(shardOfSplat, movesSinceSort, int(splatIndex), inArena, quaternion);
bool isLoose = plight != ${PLIGHT.home};
if (isLoose) viewCenter = (viewMatrix * vec4(inArena, 1.0)).xyz;
`;

const VERTEX_BODY = /* glsl */ `
vec3 point = inArena / fighterScale;
float girth = max(scales.x, max(scales.y, scales.z)) / fighterScale;
vec2 standing = topsAt(point.xz);
float top = max(point.y, standing.x);
// Where nothing stands, a little fuzz above the floor is floor too.
vFloor = float(min(point.y, top / 3.0) * fighterScale < ${float(FLOOR_THICKNESS)});
top = max(top, point.y + 2.0 * girth);
if (isLoose) {
  vFloor = top = 0.0;
  // Broad splats back a prop where it was not filmed. Torn out of it, they would be a fog.
  if (plight == ${PLIGHT.wrecked}) scales = min(scales, ${float(RUBBLE_GIRTH)} * fighterScale);
} else {
  rgba.a *= 1.0 - (1.0 - vFloor) * cutAway(point.xz, max(top, standing.y));
  // A prop has a skin for its unfilmed sides, and is in the way whether or not it shows.
  if (!isInProp && inArena.y > ${float(FLOOR_THICKNESS)}) rgba.a *= filmedShare(inArena, viewToArena[3].xyz);
}
rgba.rgb *= brightness;
// A faint splat is drawn only as far out as anything of it is left.
if (rgba.a <= 1.0) adjustedStdDev = min(adjustedStdDev, sqrt(2.0 * log(max(rgba.a / minAlpha, 1.0))));
vBeforePeepholes = float(!isLoose) * (1.0 - vFloor) * beforePeepholes(point.xz);
`;

/**
 * A splat has one depth for all its pixels, so a broad one whose centre is nearer than a fighter
 * would paint over the fighter. Only low furniture may: the rest goes to the far plane. So does
 * wreckage, which fighters walk through, and which would bury one who lies in it.
 */
const VERTEX_TAIL = /* glsl */ `
bool isBackdrop = vFloor > 0.0 || top > ${float(LOW_FURNITURE + 0.03)} || plight == ${PLIGHT.wrecked};
if (isBackdrop) gl_Position.z = 0.99999 * gl_Position.w;
// A merged splat of a coarse level stands for this many, one upon the other.
if (vRgba.a > 1.0) vRgba.a = exp((vRgba.a * vRgba.a - 1.0) / 2.71828);
`;

const FRAGMENT_HEAD = /* glsl */ `
uniform sampler2D shadows;
flat in float vFloor;
flat in vec2 vBeforePeepholes;
`;

const FRAGMENT_BODY = /* glsl */ `
vec3 masks = textureLod(shadows, 0.5 * vNdc.xy + 0.5, 0.0).rgb;
vec2 kept = mix(vec2(1.0), masks.gb, vBeforePeepholes);
rgba.rgb *= max(masks.r, max(${DARKEST_SHADOW}, 1.0 - vFloor));
rgba.a = min(rgba.a, 1.0) * kept.x * kept.y;
`;

interface SplatUniforms extends CoverageUniforms {
  readonly viewToArena: IUniform<Matrix4>;
  readonly fighterScale: IUniform<number>;
  readonly brightness: IUniform<number>;
  readonly shadows: IUniform<Texture>;
}

export function extendSplatShader(
  material: ShaderMaterial,
  cutaway: Cutaway,
  movers: Movers,
  uniforms: SplatUniforms,
): void {
  const placed = 'gl_Position = vec4(ndc.xy * clipCenter.w, clipCenter.zw);';
  let vertex = before(material.vertexShader, 'void main()', VERTEX_HEAD);
  vertex = before(vertex, 'if (viewCenter.z >= 0.0) {', VERTEX_MOVE);
  vertex = before(vertex, 'vRgba = rgba;', VERTEX_BODY);
  material.vertexShader = splice(vertex, placed, placed + VERTEX_TAIL);
  let fragment = before(material.fragmentShader, 'void main()', FRAGMENT_HEAD);
  // In software, even a branch that is not taken costs. These are for merged splats, and for targets.
  fragment = splice(fragment, 'if (rgba.a <= 1.0) {', 'if (true) {');
  material.fragmentShader = splice(fragment, 'if (encodeLinear)', `${FRAGMENT_BODY}if (false)`);
  Object.assign(material.uniforms, cutaway.uniforms, movers.uniforms, uniforms);
}

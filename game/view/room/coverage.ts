/** Fades what the camera sees from a side that nobody filmed: GLSL, and its uniforms. */
import { DataTexture, type IUniform, LinearFilter, Matrix3 } from 'three';
import { COVERAGE_CELLS, type Coverage, MOST_DOUBT } from '#contracts/arena.ts';
import { float } from './cutaway.ts';

/** Points are in arena space. */
export const COVERAGE_GLSL = /* glsl */ `
uniform sampler2D doubts;
uniform mat3 floorToDoubts;
uniform float doubtsHeight;

float filmedShare(vec3 point, vec3 eye) {
  vec2 at = (floorToDoubts * vec3(point.xz, 1.0)).xy;
  if (point.y >= doubtsHeight || max(abs(at.x - 0.5), abs(at.y - 0.5)) >= 0.5) return 1.0;
  vec3 doubt = (2.0 * textureLod(doubts, at, 0.0).rgb - 1.0) * ${float(MOST_DOUBT)};
  vec2 towardsEye = (eye.xz - point.xz) / max(distance(eye.xz, point.xz), 1e-6);
  float kept = 1.0 - smoothstep(0.0, 1.0, doubt.r + dot(doubt.gb, towardsEye));
  // Splats lie many deep.
  return kept * kept;
}
`;

export interface CoverageUniforms {
  readonly doubts: IUniform<DataTexture>;
  readonly floorToDoubts: IUniform<Matrix3>;
  readonly doubtsHeight: IUniform<number>;
}

function textureOf(base64: string): DataTexture {
  const bytes = atob(base64);
  const texels = new Uint8Array(4 * COVERAGE_CELLS ** 2);
  for (let index = 0; index < bytes.length; index++) {
    texels[index + Math.floor(index / 3)] = bytes.charCodeAt(index);
  }
  const texture = new DataTexture(texels, COVERAGE_CELLS, COVERAGE_CELLS);
  texture.minFilter = LinearFilter;
  texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

/** The caller disposes of the texture. */
export function coverageUniforms(coverage: Coverage | null | undefined): CoverageUniforms {
  const floorToDoubts = new Matrix3();
  if (coverage) {
    const { corner, across, down } = coverage;
    floorToDoubts.set(across.x, down.x, corner.x, across.z, down.z, corner.z, 0, 0, 1).invert();
  }
  return {
    doubts: { value: textureOf(coverage?.doubts ?? '') },
    floorToDoubts: { value: floorToDoubts },
    doubtsHeight: { value: coverage?.height ?? 0 },
  };
}

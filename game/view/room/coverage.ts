/** Fades what the camera sees from a side that nobody filmed: GLSL, and its uniforms. */
import { DataTexture, type IUniform, LinearFilter, Matrix3, Vector2, type Vector3 } from 'three';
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

const floorToPlan = ({ corner, across, down }: Coverage): Matrix3 =>
  new Matrix3(across.x, down.x, corner.x, across.z, down.z, corner.z, 0, 0, 1).invert();

/** Whether `filmedShare` is below one at a point from any side. What fades hides nothing. */
export function mayFadeIn(coverage: Coverage | null | undefined): (point: Vector3) => boolean {
  if (!coverage) return () => false;
  const [bytes, toPlan, at] = [atob(coverage.doubts), floorToPlan(coverage), new Vector2()];
  const doubt = (index: number): number => bytes.charCodeAt(index) / 127.5 - 1;
  const fades = (column: number, row: number): boolean => {
    const inside = (index: number): number => Math.min(Math.max(index, 0), COVERAGE_CELLS - 1);
    const first = 3 * (inside(row) * COVERAGE_CELLS + inside(column));
    return doubt(first) + Math.hypot(doubt(first + 1), doubt(first + 2)) > 0;
  };
  return ({ x, y, z }) => {
    at.set(x, z).applyMatrix3(toPlan);
    if (y >= coverage.height || Math.max(Math.abs(at.x - 0.5), Math.abs(at.y - 0.5)) >= 0.5) {
      return false;
    }
    // The shader blends the four nearest cells.
    const { x: column, y: row } = at.multiplyScalar(COVERAGE_CELLS).subScalar(0.5).floor();
    return (
      fades(column, row) ||
      fades(column + 1, row) ||
      fades(column, row + 1) ||
      fades(column + 1, row + 1)
    );
  };
}

/** The caller disposes of the texture. */
export function coverageUniforms(coverage: Coverage | null | undefined): CoverageUniforms {
  const floorToDoubts = coverage ? floorToPlan(coverage) : new Matrix3();
  return {
    doubts: { value: textureOf(coverage?.doubts ?? '') },
    floorToDoubts: { value: floorToDoubts },
    doubtsHeight: { value: coverage?.height ?? 0 },
  };
}

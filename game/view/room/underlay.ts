/** A plain floor beneath the splats. It shows where none was filmed, as under cut-away furniture. */
import {
  type IUniform,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  type Texture,
  Vector2,
  Vector3,
} from 'three';
import type { ArenaLight } from '#contracts/arena.ts';
import { DARKEST_SHADOW } from '../shadows.ts';
import type { Extents, Heights } from './survey.ts';

const VERTEX = /* glsl */ `
varying vec2 vOffset;
varying vec4 vClip;
void main() {
  vOffset = position.xz;
  gl_Position = vClip = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}
`;

/** Its colours are sRGB throughout, like the splats'. */
const FRAGMENT = /* glsl */ `
uniform vec3 floorColour;
uniform vec3 backdrop;
uniform vec2 stageHalfSize;
uniform float margin;
uniform float brightness;
uniform sampler2D shadows;
varying vec2 vOffset;
varying vec4 vClip;
void main() {
  float beyond = length(max(abs(vOffset) - stageHalfSize, 0.0)) / margin;
  float light = max(texture2D(shadows, 0.5 * vClip.xy / vClip.w + 0.5).r, ${DARKEST_SHADOW});
  gl_FragColor = vec4(brightness * mix(floorColour * light, backdrop, smoothstep(0.25, 1.0, beyond)), 1.0);
}
`;

interface Lighting {
  readonly shadows: IUniform<Texture>;
  readonly brightness: IUniform<number>;
}

export class Underlay extends Mesh<PlaneGeometry, ShaderMaterial> {
  readonly #colour: Vector3;

  constructor({ bounds, stage }: Extents, light: ArenaLight, lighting: Lighting) {
    const size = bounds.getSize(new Vector2());
    const centre = bounds.getCenter(new Vector2());
    const colour = new Vector3(...light.ground);
    super(
      new PlaneGeometry(size.x, size.y).rotateX(-Math.PI / 2),
      new ShaderMaterial({
        vertexShader: VERTEX,
        fragmentShader: FRAGMENT,
        depthWrite: false,
        uniforms: {
          floorColour: { value: colour },
          backdrop: { value: new Vector3(...light.backdrop) },
          stageHalfSize: { value: stage.getSize(new Vector2()).divideScalar(2) },
          margin: { value: bounds.max.x - stage.max.x },
          ...lighting,
        },
      }),
    );
    this.#colour = colour;
    this.position.set(centre.x, 0, centre.y);
    this.renderOrder = -1;
  }

  paint(floorColour: Heights['floorColour']): void {
    if (floorColour) this.#colour.fromArray(floorColour);
  }

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}

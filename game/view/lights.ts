/** Lights the fighters as the room is lit. The splats carry their own light and ignore these. */
import {
  Color,
  DirectionalLight,
  Group,
  HemisphereLight,
  MathUtils,
  SRGBColorSpace,
  type Vector3,
} from 'three';
import type { ArenaLight } from '#contracts/arena.ts';

/** A room's colours are mostly those of its paint: this much of their tint is taken for light. */
const TINT = 0.4;
const INTENSITY = { ambient: 1.4, key: 1.8, fill: 1.55, rim: 2.6 };

const colourOf = ([r, g, b]: readonly [number, number, number]): Color =>
  new Color().setRGB(r, g, b, SRGBColorSpace);

const brightest = ({ r, g, b }: Color): number => Math.max(r, g, b, 1e-4);

function tintOf(srgb: readonly [number, number, number]): Color {
  const colour = colourOf(srgb);
  return new Color('white').lerp(colour.clone().multiplyScalar(1 / brightest(colour)), TINT);
}

export class Lights extends Group {
  readonly #fill: DirectionalLight;
  readonly #rim: DirectionalLight;

  constructor({ sky, ground, key, keyDirection }: ArenaLight) {
    super();
    // A dim room dims the fighters, but never so far that a move can't be read.
    const exposure = MathUtils.lerp(0.8, 1.05, MathUtils.smoothstep(Math.max(...sky), 0.15, 0.75));
    const bounce = tintOf(ground).multiplyScalar(0.2 + 0.4 * brightest(colourOf(ground)));
    const sun = new DirectionalLight(tintOf(key), INTENSITY.key * exposure);
    sun.position.fromArray(keyDirection).y = Math.max(keyDirection[1], 0.5);
    this.#fill = new DirectionalLight(tintOf(sky), INTENSITY.fill * exposure);
    this.#rim = new DirectionalLight(tintOf(key), INTENSITY.rim * exposure);
    const ambient = new HemisphereLight(tintOf(sky), bounce, INTENSITY.ambient * exposure);
    this.add(ambient, sun, this.#fill, this.#rim);
  }

  /** Fill and rim turn with the camera, so that the fighters stand out from every side. */
  turnTo({ x, z }: Vector3): void {
    this.#fill.position.set(x + 0.5 * z, 0.45, z - 0.5 * x);
    this.#rim.position.set(-x - 0.7 * z, 0.55, -z + 0.7 * x);
  }
}

/**
 * Sparks where a strike lands. Each is a function of its impact and of the ticks since, so a
 * rollback neither repeats nor loses one. They are opaque, which lets furniture hide them.
 */
import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  Vector3,
} from 'three';
import type { ImpactSnapshot, Snapshot } from '../sim/snapshot.ts';
import { positionOf } from './body/act.ts';
import { UP } from './body/skeleton.ts';
import type { Shot } from './camera.ts';

export const SPARK_TICKS = 15;
const FLASH_TICKS = 6;
const STREAKS = 16;
const FLASH_POINTS = 7;
const CORNERS_PER_SHARD = 6;
const MOST_CORNERS = 2 * (STREAKS + FLASH_POINTS) * CORNERS_PER_SHARD;
/** Metres towards the camera, to clear the bodies. */
const STANDOFF = 0.28;
/** Metres from the body to the forearms that take a blocked strike. */
const GUARD_DEPTH = 0.15;

/** `radius` is how far, in metres, the sparks of a light blow fly. */
export const SPARK_STYLES = {
  hit: { core: new Color('#fff27a'), colour: new Color('#ff6a00'), radius: 0.42 },
  counterHit: { core: new Color('#ffd24d'), colour: new Color('#ff1500'), radius: 0.56 },
  block: { core: new Color('#d6f4ff'), colour: new Color('#1e9bff'), radius: 0.28 },
} as const;

/** A thin diamond that points away from the impact, in the plane of the screen. */
interface Shard {
  readonly radians: number;
  readonly from: number;
  readonly to: number;
  readonly width: number;
}

function shardsOf(impact: ImpactSnapshot, age: number): Shard[] {
  if (age < 0 || age >= SPARK_TICKS) return [];
  const scatter = (index: number): number =>
    MathUtils.euclideanModulo(Math.sin(impact.tick * 12.9898 + index * 78.233) * 43758.5453, 1);
  const radius = SPARK_STYLES[impact.kind].radius * (1 + Math.min(impact.damage, 30) / 50);
  const life = (age + 1) / (SPARK_TICKS + 1);

  const streaks = Array.from({ length: STREAKS }, (_, index) => {
    const flight = radius * (0.45 + 0.55 * scatter(index));
    return {
      radians: (2 * Math.PI * (index + scatter(index + 50))) / STREAKS,
      from: flight * (1 - (1 - life) ** 2),
      to: flight * (1 - 0.7 * (1 - life) ** 5),
      width: 0.011 * (1 - life),
    };
  });
  const glare = 1 - age / FLASH_TICKS;
  const flash = Array.from({ length: glare > 0 ? FLASH_POINTS : 0 }, (_, index) => ({
    radians: (2 * Math.PI * (index + 0.6 * scatter(index + 100))) / FLASH_POINTS,
    from: 0,
    to: radius * (0.3 + 0.35 * scatter(index + 150)) * (0.6 + 0.4 * glare),
    width: 0.065 * radius * glare,
  }));
  return [...flash, ...streaks];
}

export class Sparks extends Mesh<BufferGeometry, MeshBasicMaterial> {
  readonly #positions = new BufferAttribute(new Float32Array(3 * MOST_CORNERS), 3);
  readonly #colours = new BufferAttribute(new Float32Array(3 * MOST_CORNERS), 3);

  constructor() {
    super(
      new BufferGeometry(),
      new MeshBasicMaterial({ vertexColors: true, side: DoubleSide, toneMapped: false }),
    );
    this.geometry.setAttribute('position', this.#positions).setAttribute('color', this.#colours);
    this.frustumCulled = false;
  }

  show({ impacts, fighters, tick }: Snapshot, { right, towardsCamera }: Shot): void {
    let count = 0;
    for (const impact of impacts) {
      const origin = positionOf(impact).addScaledVector(towardsCamera, STANDOFF);
      if (impact.kind === 'block') {
        const { facingX, facingZ } = fighters[impact.victim];
        origin.add(new Vector3(facingX, 0, facingZ).setLength(GUARD_DEPTH));
      }
      const { core, colour } = SPARK_STYLES[impact.kind];
      for (const { radians, from, to, width } of shardsOf(impact, tick - impact.tick)) {
        const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
        const point = (along: number, across: number): Vector3 =>
          origin
            .clone()
            .addScaledVector(right, along * cos - across * sin)
            .addScaledVector(UP, along * sin + across * cos);
        for (const edge of [width, -width]) {
          this.#corner(count++, point(from, 0), core);
          this.#corner(count++, point(MathUtils.lerp(from, to, 0.3), edge), colour);
          this.#corner(count++, point(to, 0), colour);
        }
      }
    }
    this.geometry.setDrawRange(0, count);
    this.#positions.needsUpdate = true;
    this.#colours.needsUpdate = true;
  }

  #corner(index: number, { x, y, z }: Vector3, { r, g, b }: Color): void {
    this.#positions.setXYZ(index, x, y, z);
    this.#colours.setXYZ(index, r, g, b);
  }

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}

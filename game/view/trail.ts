/** A streak along the path that a striking limb has just taken. Opaque, so that furniture hides it. */
import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  type Vector3,
} from 'three';
import { ANIMATIONS } from '../content/animation/library.ts';
import { PHASE_UNIT } from '../sim/poses.ts';
import type { Side, Snapshot } from '../sim/snapshot.ts';
import { headingOf, positionOf, postureOf } from './body/act.ts';
import { strikingPoint } from './body/aim.ts';
import { type Joints, UP } from './body/skeleton.ts';

const POINTS = 10;
/** In units of phase: the streak begins as the limb is let go, and has caught up with it by `gone`. */
const PHASES = { release: 0.7, gone: 2.25 };
/** Metres. */
const HALF_WIDTH = 0.016;
/** The phase stands still through a hit-stop, so after an impact the streak thins by the tick. */
const FADE_TICKS = 5;

/** From the tail to the limb, in metres at fighter scale on arena axes; empty outside a strike. */
function pathOf(rest: Joints, snapshot: Snapshot, side: Side): Vector3[] {
  const fighter = snapshot.fighters[side];
  const { limb } = ANIMATIONS[fighter.pose];
  const at = fighter.phase / PHASE_UNIT;
  if (!limb || at <= PHASES.release || at >= PHASES.gone) return [];
  const tail = MathUtils.lerp(PHASES.release, at, MathUtils.smoothstep(at, 1.2, PHASES.gone) ** 4);
  return Array.from({ length: POINTS }, (_, index) => {
    const phase = PHASE_UNIT * MathUtils.lerp(tail, at, (index / (POINTS - 1)) ** 1.6);
    const earlier = { ...fighter, phase };
    const [first, second] = snapshot.fighters;
    const fighters = side === 0 ? ([earlier, second] as const) : ([first, earlier] as const);
    return strikingPoint(postureOf(rest, { ...snapshot, fighters }, side).joints, limb)
      .applyAxisAngle(UP, headingOf(fighter))
      .add(positionOf(fighter));
  });
}

export class Trail extends Mesh<BufferGeometry, MeshBasicMaterial> {
  readonly #positions = new BufferAttribute(new Float32Array(3 * 2 * POINTS), 3);

  constructor() {
    super(
      new BufferGeometry(),
      new MeshBasicMaterial({ color: '#fff3d6', side: DoubleSide, toneMapped: false }),
    );
    const quads = Array.from({ length: POINTS - 1 }, (_, index) =>
      [0, 1, 2, 2, 1, 3].map((corner) => 2 * index + corner),
    );
    this.geometry.setAttribute('position', this.#positions).setIndex(quads.flat());
    this.frustumCulled = false;
  }

  show(rest: Joints, snapshot: Snapshot, side: Side, towardsCamera: Vector3): void {
    const path = pathOf(rest, snapshot, side);
    const impact = snapshot.impacts.find(({ victim }) => victim !== side);
    const age = impact ? snapshot.tick - impact.tick : Number.POSITIVE_INFINITY;
    const hasLanded = age < snapshot.fighters[side].poseTicks;
    const halfWidth = HALF_WIDTH * (hasLanded ? Math.max(1 - age / FADE_TICKS, 0) : 1);
    this.visible = path.length > 0;
    for (const [index, point] of path.entries()) {
      const heading = (path[index + 1] ?? point).clone().sub(path[index - 1] ?? point);
      const taper = Math.sin(Math.PI * (index / (POINTS - 1)) ** 1.5);
      // Where the limb is slow, the streak thins to nothing.
      const edge = heading
        .cross(towardsCamera)
        .multiplyScalar(0.2)
        .clampLength(0, halfWidth * taper);
      this.#positions.setXYZ(2 * index, ...point.clone().add(edge).toArray());
      this.#positions.setXYZ(2 * index + 1, ...point.clone().sub(edge).toArray());
    }
    this.#positions.needsUpdate = true;
  }

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}

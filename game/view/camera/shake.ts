/** A heavy blow jolts the camera. It turns and never moves, so the splats need no new sort. */
import { MathUtils, type PerspectiveCamera } from 'three';
import type { ImpactKind, Snapshot } from '../../sim/snapshot.ts';
import { forceOf } from '../moments.ts';

const TICKS = 16;
const MOST_DEGREES = 1.1;
/** Blows of less force than this don't shake. */
const LEAST_FORCE = 0.25;
const EXTRA_FORCE: Partial<Record<ImpactKind, number>> = { counterHit: 0.3, wallSplat: 0.7 };

export function shakeCamera(camera: PerspectiveCamera, snapshot: Snapshot): void {
  for (const impact of snapshot.impacts) {
    const age = snapshot.tick - impact.tick;
    const force = Math.min(forceOf(impact, snapshot) + (EXTRA_FORCE[impact.kind] ?? 0), 1);
    if (age < 0 || age >= TICKS || force < LEAST_FORCE) continue;
    const radians = MathUtils.degToRad(MOST_DEGREES) * force * (1 - age / TICKS) ** 2;
    // Three rates that share no beat, each slow enough to show at sixty frames a second.
    camera.rotateX(radians * Math.cos(1.7 * age));
    camera.rotateY(0.6 * radians * Math.sin(1.15 * age + impact.tick));
    camera.rotateZ(0.5 * radians * Math.sin(0.8 * age));
  }
  camera.updateMatrixWorld();
}

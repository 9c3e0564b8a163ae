/** The two bodies of a fight, and the effects that go with them. */
import { type Color, Group } from 'three';
import type { ArenaPlay } from '#contracts/arena.ts';
import type { Snapshot } from '../sim/snapshot.ts';
import { type Body, disposeBody } from './body/body.ts';
import { type Ring, ringOf } from './body/ring.ts';
import type { Joints } from './body/skeleton.ts';
import type { Shot } from './camera/shot.ts';
import { dustOf } from './effects/dust.ts';
import { addGlow, glowOf } from './effects/glow.ts';
import type { Mark } from './effects/marks.ts';
import { rageOf } from './effects/rage.ts';
import { joltsOf, sparksOf } from './effects/sparks.ts';
import { trailOf } from './effects/trail.ts';
import { showFighters } from './fighter.ts';

const SIDES = [0, 1] as const;

export class Cast extends Group {
  readonly #ring: Ring;
  readonly #glows: readonly [Color, Color];

  constructor(bodies: readonly [Body, Body], play: ArenaPlay) {
    super();
    this.#ring = ringOf(bodies, play);
    this.#glows = [addGlow(bodies[0].materials), addGlow(bodies[1].materials)];
    this.add(bodies[0].model, bodies[1].model);
  }

  /** Returns each body's joints, in metres at fighter scale on arena axes. */
  pose(snapshot: Snapshot): readonly [Joints, Joints] {
    for (const side of SIDES) this.#glows[side].copy(glowOf(snapshot, side));
    return showFighters(this.#ring, snapshot);
  }

  /** From the back to the front. */
  marks(snapshot: Snapshot, joints: readonly [Joints, Joints], shot: Shot): Mark[] {
    return [
      ...SIDES.flatMap((side) => dustOf(snapshot, side, joints[side], shot)),
      ...SIDES.flatMap((side) => rageOf(snapshot, side, joints[side], shot)),
      ...SIDES.flatMap((side) => trailOf(this.#ring, snapshot, side, shot)),
      ...SIDES.flatMap((side) => joltsOf(snapshot.fighters[side], joints[side], shot)),
      ...snapshot.impacts.flatMap((it) => sparksOf(it, snapshot, joints[it.victim], shot)),
    ];
  }

  override dispose(): void {
    this.removeFromParent();
    for (const body of this.#ring.bodies) disposeBody(body);
  }
}

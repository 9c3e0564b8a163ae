/** The two bodies of a fight, and the effects that go with them. */
import { type Color, Group } from 'three';
import type { ArenaPlay } from '#contracts/arena.ts';
import type { Snapshot } from '../sim/snapshot.ts';
import { type Body, disposeBody } from './body/body.ts';
import { type Ring, ringOf } from './body/ring.ts';
import { type Joints, newPosture } from './body/skeleton.ts';
import { playDust } from './effects/dust.ts';
import { addGlow, glowOf } from './effects/glow.ts';
import type { Particles } from './effects/particles.ts';
import { playRage } from './effects/rage.ts';
import { playJolts, playSparks } from './effects/sparks.ts';
import { playTrail } from './effects/trail.ts';
import { showFighters } from './fighter.ts';

const SIDES = [0, 1] as const;

export class Cast extends Group {
  readonly #ring: Ring;
  readonly #postures = [newPosture(), newPosture()] as const;
  readonly #glows: readonly [Color, Color];

  constructor(bodies: readonly [Body, Body], play: ArenaPlay) {
    super();
    this.#ring = ringOf(bodies, play);
    this.#glows = [addGlow(bodies[0].materials), addGlow(bodies[1].materials)];
    this.add(bodies[0].model, bodies[1].model);
  }

  /** Returns each body's joints, in metres at fighter scale on arena axes. They last until the next pose. */
  pose(snapshot: Snapshot): readonly [Joints, Joints] {
    for (const side of SIDES) this.#glows[side].copy(glowOf(snapshot, side));
    return showFighters(this.#ring, snapshot, this.#postures);
  }

  playEffects(particles: Particles, snapshot: Snapshot, joints: readonly [Joints, Joints]): void {
    for (const side of SIDES) {
      playDust(particles, snapshot, side, joints[side]);
      playRage(particles, snapshot, side, joints[side]);
      playTrail(particles, this.#ring, snapshot, side, joints[side]);
      playJolts(particles, snapshot.fighters[side], joints[side]);
    }
    for (const impact of snapshot.impacts)
      playSparks(particles, impact, snapshot, joints[impact.victim]);
  }

  override dispose(): void {
    this.removeFromParent();
    for (const body of this.#ring.bodies) disposeBody(body);
  }
}

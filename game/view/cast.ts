/** The two bodies of a fight, and the effects that go with them. */
import { type Color, Group } from 'three';
import type { ArenaPlay } from '#contracts/arena.ts';
import type { Snapshot } from '../sim/snapshot.ts';
import { type Body, disposeBody } from './body/body.ts';
import { type Ring, ringOf } from './body/ring.ts';
import { type Joints, newPosture } from './body/skeleton.ts';
import { asGhostSees, GHOST_COLOUR } from './course/ghost.ts';
import { playDust } from './effects/dust.ts';
import { addGlow, glowOf } from './effects/glow.ts';
import type { Particles } from './effects/particles.ts';
import { playRage } from './effects/rage.ts';
import { playJolts, playSparks } from './effects/sparks.ts';
import { playTrail } from './effects/trail.ts';
import { showAlone, showFighters } from './fighter.ts';

const SIDES = [0, 1] as const;
const RUNNER = [0] as const;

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
    const [ring, postures, { run }] = [this.#ring, this.#postures, snapshot];
    this.#glows[0].copy(glowOf(snapshot, 0));
    this.#glows[1].copy(run ? GHOST_COLOUR : glowOf(snapshot, 1));
    ring.bodies[1].model.visible = !run || run.ghost !== null;
    if (!run) return showFighters(ring, snapshot, postures);
    if (run.ghost) showAlone(ring, asGhostSees(snapshot, run.ghost), 1, postures[1]);
    return [showAlone(ring, snapshot, 0, postures[0]), postures[1].joints];
  }

  playEffects(particles: Particles, snapshot: Snapshot, joints: readonly [Joints, Joints]): void {
    for (const side of snapshot.run ? RUNNER : SIDES) {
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

/** Chooses between the fight camera, a cutscene and the flyover. All that it remembers is a skip. */

import type { Vector3 } from 'three';
import type { ArenaManifest } from '#contracts/arena.ts';
import type { Cutscene } from '#contracts/cutscene.ts';
import { FLYOVER_TICKS } from '../../content/cutscenes.ts';
import type { Snapshot } from '../../sim/snapshot.ts';
import type { Joints } from '../body/skeleton.ts';
import { flyoverOf, flyoverSetting } from '../cutscenes/flyover.ts';
import { poseOf, shotFrom } from '../cutscenes/pose.ts';
import { poseAt } from '../cutscenes/queue.ts';
import { type Showing, shotIn, showingOf } from '../cutscenes/showing.ts';
import { frameShot } from './director.ts';
import type { Shot } from './shot.ts';

/** Ticks. A player who is still pressing buttons as a cutscene begins does not mean to skip it. */
const SKIPPABLE_AFTER = 45;
const PATH_STEP_TICKS = 6;

type Bodies = readonly [Joints, Joints];

/** The two entrances are skipped together. */
const sceneOf = ({ name }: Showing): string => (name.endsWith('Entrance') ? 'entrances' : name);

export class Operator {
  playsCutscenes = true;
  /** Of the last shot. */
  isInCutscene = false;
  readonly #arena: ArenaManifest;
  #flyover: { readonly cutscene: Cutscene; readonly player: Shot } | null = null;
  #showing: Showing | null = null;
  #skipped: string | null = null;

  constructor(arena: ArenaManifest) {
    this.#arena = arena;
  }

  shoot(snapshot: Snapshot, bodies: Bodies, aspect: number): Shot {
    const player = frameShot(snapshot, bodies, aspect, this.#arena.play);
    const showing = showingOf(snapshot);
    this.#flyover ??= { cutscene: flyoverOf(this.#arena, poseOf(player)), player };
    this.#showing = showing;
    if (!showing || sceneOf(showing) !== this.#skipped) this.#skipped = null;
    this.isInCutscene = this.playsCutscenes && showing !== null && this.#skipped === null;
    return showing && this.isInCutscene ? shotIn(showing, snapshot, bodies, player) : player;
  }

  /** The cutscene that is playing gives way to the fight camera. */
  skip(): void {
    const showing = this.#showing;
    if (!showing) return;
    if (sceneOf(showing) === 'entrances' || showing.tick >= SKIPPABLE_AFTER)
      this.#skipped = sceneOf(showing);
  }

  /** `snapshot` is the match's first. */
  flyOver(snapshot: Snapshot, bodies: Bodies, aspect: number, tick: number): Shot {
    const player = frameShot(snapshot, bodies, aspect, this.#arena.play);
    if (!this.#flyover?.player.centre.equals(player.centre)) {
      this.#flyover = { cutscene: flyoverOf(this.#arena, poseOf(player)), player };
    }
    return shotFrom(poseAt(this.#flyover.cutscene, tick, flyoverSetting(poseOf(player))), aspect);
  }

  /** In arena space, at even times. Empty until a fight has been shown. */
  flyoverPath(): Vector3[] {
    if (!this.#flyover) return [];
    const { cutscene, player } = this.#flyover;
    const setting = flyoverSetting(poseOf(player));
    return Array.from({ length: FLYOVER_TICKS / PATH_STEP_TICKS + 1 }, (_, step) =>
      poseAt(cutscene, step * PATH_STEP_TICKS, setting)
        .position.clone()
        .multiplyScalar(this.#arena.play.fighterScale),
    );
  }
}

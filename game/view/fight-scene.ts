/** Everything in the picture, arranged for one frame. */

import { Group, PerspectiveCamera, Scene, type WebGLRenderer } from 'three';
import type { ArenaManifest } from '#contracts/arena.ts';
import type { Effect } from '#contracts/effect.ts';
import type { Snapshot } from '../sim/snapshot.ts';
import type { Body } from './body/body.ts';
import { lookAroundShot } from './camera/look-around.ts';
import { Operator } from './camera/operator.ts';
import { shakeCamera } from './camera/shake.ts';
import { placeCamera, type Shot } from './camera/shot.ts';
import { Cast } from './cast.ts';
import { playGates } from './course/gates.ts';
import { playGhostProps } from './course/ghost.ts';
import { type Pose, shotFrom } from './cutscenes/pose.ts';
import { DebugView } from './debug/debug-view.ts';
import { Brush } from './effects/brush.ts';
import { type Cue, Particles } from './effects/particles.ts';
import { linkPrograms, nextTask } from './gpu.ts';
import { Lights } from './lights.ts';
import { roomBrightness } from './moments.ts';
import type { Orbit } from './orbit.ts';
import { Props } from './props/props.ts';
import { Quads } from './quads.ts';
import { Room } from './room/room.ts';
import { Shadows } from './shadows.ts';
import { Captions } from './text/captions.ts';
import { Lettering } from './text/lettering.ts';
import { lap, timeStages } from './timing.ts';
import { FIRST_VIEW_SETTINGS, type ViewSettings } from './view-settings.ts';

/** What a frame of a fight may have besides its snapshot. */
export interface Staging {
  /** In place of the fight camera and its cutscenes. */
  readonly camera?: Pose;
  /** An effect that is being tried out. */
  readonly trial?: { readonly effect: Effect; readonly cue: Cue };
}

export class FightScene {
  readonly room: Room;
  readonly operator: Operator;
  #settings = FIRST_VIEW_SETTINGS;
  readonly #renderer: WebGLRenderer;
  readonly #arena: ArenaManifest;
  readonly #scene = new Scene();
  readonly #camera = new PerspectiveCamera();
  readonly #atFighterScale = new Group();
  readonly #particles = new Particles();
  readonly #lettering = new Lettering(this.#camera);
  readonly #lights: Lights;
  readonly #shadows: Shadows;
  readonly #brush: Brush;
  readonly #props: Props;
  readonly #captions: Captions;
  #cast: Cast | null = null;
  #debug: DebugView | null = null;
  #snapshot: Snapshot | null = null;

  /** It will dispose of the bodies that it is given. */
  constructor(renderer: WebGLRenderer, arena: ArenaManifest) {
    const [scene, camera] = [this.#scene, this.#camera];
    this.#renderer = renderer;
    this.#arena = arena;
    this.operator = new Operator(arena);
    this.#lights = new Lights(arena.look.light);
    this.#shadows = new Shadows(arena.look.light, arena.play.fighterScale);
    this.room = new Room({ renderer, scene, camera, arena, shadows: this.#shadows.texture });
    this.#shadows.lieOn(this.room.peepholes);
    this.#props = new Props(arena, this.room.movers);
    this.#captions = new Captions(this.#props.pieces);
    this.#brush = new Brush(this.room.cutaway);
    this.#atFighterScale.add(this.#brush, this.#captions).scale.setScalar(arena.play.fighterScale);
    scene.add(this.#lights, this.#atFighterScale, this.#lettering);
  }

  configure(settings: ViewSettings): void {
    this.#settings = settings;
    this.operator.playsCutscenes = settings.cutscenes;
    this.#shadows.setLevel(settings.shadows);
    this.#captions.showsDamage = settings.damageNumbers;
    this.#captions.callFighters(settings.names);
    this.#lettering.isMirrored = settings.isMirrored;
    for (const words of this.#captions.vocabulary) this.#lettering.prepare(words);

    timeStages(settings.debugLayers.includes('userTiming'));
    if (settings.debugLayers.every((layer) => layer === 'userTiming')) {
      this.#debug?.dispose();
      this.#debug = null;
      return;
    }
    this.#debug ??= new DebugView();
    this.#debug.shown = settings.debugLayers;
    this.#scene.add(this.#debug);
  }

  /** Compiles every shader but the bodies', one in each task, so that no frame has to. */
  async warm(signal: AbortSignal): Promise<void> {
    const [renderer, camera, scene] = [this.#renderer, this.#camera, this.#scene];
    await nextTask(renderer, signal);
    this.configure(this.#settings);
    await nextTask(renderer, signal);
    this.#lettering.upload(renderer);
    await this.#shadows.warm(renderer, camera);
    for (const child of [...scene.children]) {
      await nextTask(renderer, signal);
      if (child !== this.#lights) await renderer.compileAsync(child, camera, scene);
    }
    await linkPrograms(renderer, signal);
  }

  /** Resolves to the function that puts the bodies in place, once their shaders are ready. */
  async dress(
    bodies: readonly [Body, Body],
    signal: AbortSignal,
  ): Promise<(isWanted: boolean) => void> {
    const cast = new Cast(bodies, this.#arena.play);
    // While the old bodies still hold their shader programs, the new ones can share them.
    await this.#renderer.compileAsync(cast, this.#camera, this.#scene);
    await linkPrograms(this.#renderer, signal);
    return (isWanted) => {
      (isWanted ? this.#cast : cast)?.dispose();
      if (!isWanted) return;
      this.#cast = cast;
      this.#atFighterScale.add(cast);
      this.#captions.pinTags(bodies.map(({ model }) => model));
    };
  }

  /** A driver finishes a shader only at its first draw. Call it before the canvas is shown. */
  async prime(signal: AbortSignal): Promise<void> {
    const meshes = this.#scene.getObjectsByProperty('isMesh', true);
    for (const primed of meshes) {
      await nextTask(this.#renderer, signal);
      for (const mesh of meshes) mesh.visible = mesh === primed;
      if (primed instanceof Quads) primed.show(1);
      this.render();
    }
    for (const mesh of meshes) mesh.visible = true;
  }

  showFight(snapshot: Snapshot, aspect: number, { camera, trial }: Staging = {}): void {
    const cast = this.#castOrFail();
    const joints = cast.pose(snapshot);
    lap('bodies');
    const shot = camera ? shotFrom(camera, aspect) : this.operator.shoot(snapshot, joints, aspect);
    this.#frame(shot, snapshot);
    if (this.#settings.shake && !camera) shakeCamera(this.#camera, snapshot);
    this.#lights.turnTo(shot.towardsCamera);
    // Only between rounds does the camera ever cut.
    const solid = snapshot.run ? [joints[0]] : joints;
    this.room.follow(shot, solid, roomBrightness(snapshot), !camera && snapshot.phase !== 'fight');
    lap('camera');
    this.#props.arrange({ snapshot, bodies: joints });
    this.#shadows.castBodies(solid);
    this.#props.castShadows(this.#shadows);
    lap('props');

    const particles = this.#particles;
    particles.begin(shot);
    this.#props.playEffects(particles, snapshot);
    cast.playEffects(particles, snapshot, joints);
    if (snapshot.gates) playGates(particles, snapshot);
    if (snapshot.run) playGhostProps(particles, snapshot, this.#props.pieces, joints);
    if (trial) particles.play(trial.effect, trial.cue);
    this.#brush.paint(particles.marks, this.#camera);
    this.#captions.follow(snapshot, joints, shot.right, !camera && this.operator.isInCutscene);
    lap('effects');
    this.#finish();
  }

  /** The room is empty until the fighters make their entrances. `snapshot` is the match's first. */
  showFlyover(snapshot: Snapshot, tick: number, aspect: number): void {
    const joints = this.#castOrFail().pose(snapshot);
    this.#showEmpty(this.operator.flyOver(snapshot, joints, aspect, tick));
  }

  showRoom(from: Orbit | Pose, aspect: number): void {
    const { play } = this.#arena;
    this.#showEmpty(
      'position' in from ? shotFrom(from, aspect) : lookAroundShot(from, play, aspect),
    );
  }

  render(): void {
    this.#debug?.draw(
      {
        arena: this.#arena,
        snapshot: this.#snapshot,
        culler: this.room.splats?.culler ?? null,
        cameraPath: () => this.operator.flyoverPath(),
      },
      this.room.splats?.tally(),
    );
    // The counts are of the sort that has just been planned.
    if (this.#debug) this.#lettering.gather(this.#scene);
    this.#shadows.render(this.#renderer, this.#camera);
    this.#renderer.render(this.#scene, this.#camera);
    lap('draw');
  }

  dispose(): void {
    const parts = [this.room, this.#shadows, this.#brush, this.#lettering, this.#cast, this.#debug];
    for (const part of parts) part?.dispose();
  }

  #castOrFail(): Cast {
    if (!this.#cast) throw new Error('A fight cannot be drawn before its bodies are set.');
    return this.#cast;
  }

  #frame(shot: Shot, snapshot: Snapshot | null): void {
    placeCamera(this.#camera, shot, this.#arena.play.fighterScale);
    this.#snapshot = snapshot;
    this.#atFighterScale.visible = snapshot !== null;
  }

  #showEmpty(shot: Shot): void {
    this.#frame(shot, null);
    this.room.follow(shot, [], 1);
    this.#props.arrange();
    this.#shadows.castBodies([]);
    this.#props.castShadows(this.#shadows);
    this.#finish();
  }

  #finish(): void {
    this.#lettering.gather(this.#scene);
    lap('text');
  }
}

/** Everything in the picture, arranged from one snapshot or one orbit. */
import type { SplatMesh } from '@sparkjsdev/spark';
import { Group, PerspectiveCamera, Scene, type WebGLRenderer } from 'three';
import type { ArenaManifest } from '#contracts/arena.ts';
import type { Snapshot } from '../sim/snapshot.ts';
import type { Body } from './body/body.ts';
import { frameShot } from './camera/director.ts';
import { lookAroundShot } from './camera/look-around.ts';
import { shakeCamera } from './camera/shake.ts';
import { placeCamera } from './camera/shot.ts';
import { Cast } from './cast.ts';
import { Brush } from './effects/brush.ts';
import { Lights } from './lights.ts';
import { roomBrightness } from './moments.ts';
import type { Orbit } from './orbit.ts';
import { Props } from './props/props.ts';
import { createRoom, type Room } from './room/room.ts';
import { Shadows } from './shadows.ts';

export class FightScene {
  readonly room: Room;
  shakes = true;
  readonly #renderer: WebGLRenderer;
  readonly #arena: ArenaManifest;
  readonly #scene = new Scene();
  readonly #camera = new PerspectiveCamera();
  readonly #atFighterScale = new Group();
  readonly #lights: Lights;
  readonly #shadows: Shadows;
  readonly #brush: Brush;
  readonly #props: Props;
  #cast: Cast | null = null;

  /** It will dispose of the splats and the bodies that it is given. */
  constructor(renderer: WebGLRenderer, arena: ArenaManifest, splats: SplatMesh) {
    const [scene, camera] = [this.#scene, this.#camera];
    this.#renderer = renderer;
    this.#arena = arena;
    this.#lights = new Lights(arena.look.light);
    this.#shadows = new Shadows(arena.look.light, arena.play.fighterScale);
    const shadows = this.#shadows.texture;
    this.room = createRoom({ renderer, scene, camera, arena, splats, shadows });
    this.#props = new Props(arena, this.room.movers);
    this.#brush = new Brush(this.room.cutaway);
    this.#atFighterScale.add(this.#brush).scale.setScalar(arena.play.fighterScale);
    scene.add(this.#lights, this.#atFighterScale);
  }

  setBodies(bodies: readonly [Body, Body]): void {
    const cast = new Cast(bodies, this.#arena.play);
    // While the old bodies still hold their shader programs, the new ones can share them.
    this.#renderer.compile(cast, this.#camera, this.#scene);
    this.#cast?.dispose();
    this.#cast = cast;
    this.#atFighterScale.add(cast);
  }

  showFight(snapshot: Snapshot, aspect: number): void {
    const [cast, camera, { play }] = [this.#cast, this.#camera, this.#arena];
    if (!cast) throw new Error('A fight cannot be drawn before its bodies are set.');
    const joints = cast.pose(snapshot);
    const shot = frameShot(snapshot, joints, aspect, play);
    placeCamera(camera, shot, play.fighterScale);
    if (this.shakes) shakeCamera(camera, snapshot);
    this.#atFighterScale.visible = true;
    this.#lights.turnTo(shot.towardsCamera);
    this.#props.arrange({ snapshot, bodies: joints });
    this.#shadows.cast(joints, this.#props.casters());
    this.#brush.show([...this.#props.marks(snapshot, shot), ...cast.marks(snapshot, joints, shot)]);
    this.room.follow(shot, joints, roomBrightness(snapshot));
  }

  showRoom(orbit: Orbit, aspect: number): void {
    const shot = lookAroundShot(orbit, this.#arena.play, aspect);
    placeCamera(this.#camera, shot, this.#arena.play.fighterScale);
    this.#atFighterScale.visible = false;
    this.#props.arrange();
    this.#shadows.cast([], this.#props.casters());
    this.room.follow(shot, [], 1);
  }

  render(): void {
    this.#shadows.render(this.#renderer, this.#camera);
    this.#renderer.render(this.#scene, this.#camera);
  }

  dispose(): void {
    for (const owned of [this.room, this.#shadows, this.#brush, this.#cast]) owned?.dispose();
  }
}

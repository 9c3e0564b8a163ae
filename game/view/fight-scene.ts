/** Everything in the picture, arranged from one snapshot. */
import type { SplatMesh } from '@sparkjsdev/spark';
import { Group, PerspectiveCamera, Scene, type WebGLRenderer } from 'three';
import type { ArenaManifest } from '#contracts/arena.ts';
import type { Snapshot } from '../sim/snapshot.ts';
import { type Body, disposeBody } from './body/body.ts';
import { frameShot, placeCamera } from './camera.ts';
import { showFighter } from './fighter.ts';
import { colourOf, Lights } from './lights.ts';
import { createRoom, type Room } from './room/room.ts';
import { Shadows } from './shadows.ts';
import { Sparks } from './sparks.ts';
import { Trail } from './trail.ts';

export interface FightScene {
  readonly room: Pick<Room, 'sort' | 'keepSorted'>;
  arrange(snapshot: Snapshot, aspect: number): void;
  render(): void;
  /** Also disposes of the splats and bodies that it was given. */
  dispose(): void;
}

export function createFightScene(
  renderer: WebGLRenderer,
  arena: ArenaManifest,
  splats: SplatMesh,
  bodies: readonly [Body, Body],
): FightScene {
  const { fighterScale } = arena.play;
  const { light } = arena.look;
  const camera = new PerspectiveCamera();
  const lights = new Lights(light);
  const shadows = new Shadows(light, fighterScale);
  const sparks = new Sparks();
  const trails = [new Trail(), new Trail()] as const;
  const atFighterScale = new Group().add(bodies[0].model, bodies[1].model, sparks, ...trails);
  atFighterScale.scale.setScalar(fighterScale);
  const scene = new Scene().add(lights, atFighterScale);
  scene.background = colourOf(light.backdrop);
  const room = createRoom({ renderer, scene, camera, arena, splats, shadows: shadows.texture });

  return {
    room,
    arrange(snapshot, aspect) {
      const shot = frameShot(snapshot, aspect, arena.play);
      placeCamera(camera, shot, fighterScale);
      lights.turnTo(shot.towardsCamera);
      room.follow(shot);
      sparks.show(snapshot, shot);
      for (const side of [0, 1] as const) {
        shadows.cast(side, showFighter(bodies[side], snapshot, side));
        trails[side].show(bodies[side].skeleton.rest, snapshot, side, shot.towardsCamera);
      }
    },
    render() {
      shadows.render(renderer, camera);
      renderer.render(scene, camera);
    },
    dispose() {
      for (const owned of [room, shadows, sparks, ...trails]) owned.dispose();
      for (const body of bodies) disposeBody(body);
    },
  };
}

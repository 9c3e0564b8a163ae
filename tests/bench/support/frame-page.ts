/** Runs in the browser: the game's view and plain Spark, each measured on request. */

import { SparkRenderer, SplatMesh } from '@sparkjsdev/spark';
import { Color, PerspectiveCamera, Scene, SRGBColorSpace, Vector3, WebGLRenderer } from 'three';
import type { ArenaPlay } from '#contracts/arena.ts';
import { FIGHTERS, fixedFight } from '#game/client/benchmark/fixed-fight.ts';
import { bodiesOf } from '#game/client/bout.ts';
import { nextHud } from '#game/client/hud.ts';
import { Room } from '#game/client/room.ts';
import { study } from '#game/client/study.ts';
import { freePose } from '#game/view/cutscenes/pose.ts';
import { MOST_MARKS } from '#game/view/effects/marks.ts';
import { createFightView, type FightView } from '#game/view/fight-view.ts';
import { gpuFinished } from '#game/view/gpu.ts';

const bodies = bodiesOf({ fighters: FIGHTERS });
const canvas = document.body.appendChild(document.createElement('canvas'));
canvas.style.cssText = 'display: block; width: 100vw; height: 100vh';
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

let view: FightView;
let plain: {
  renderer: WebGLRenderer;
  spark: SparkRenderer;
  scene: Scene;
  camera: PerspectiveCamera;
};
let play: ArenaPlay;

async function exactly(draw) {
  const start = performance.now();
  const settled = view.settled();
  draw();
  await settled;
  return performance.now() - start;
}

window.bench = {
  /** Until the first frame of a fight is drawn, and all that follows it has been taken up. */
  async load(arena) {
    const tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({
      type: 'longtask',
    });
    // The observer knows nothing of tasks under 50 ms. A timer that is held up does.
    let [beat, longestGap] = [performance.now(), 0];
    const timer = setInterval(() => {
      longestGap = Math.max(longestGap, performance.now() - beat);
      beat = performance.now();
    });
    play = arena.play;
    await nextTask();
    const start = performance.now();
    [view] = await Promise.all([
      createFightView({ canvas, arena, arenaUrl: '/', bodies }),
      study(FIGHTERS),
    ]);
    view.resize(innerWidth, innerHeight, 1);
    await nextTask();
    const first = fixedFight(play)(0);
    await nextTask();
    await exactly(() => view.draw(first));
    const seconds = (performance.now() - start) / 1000;
    await view.sharpened;
    await exactly(() => view.draw(first));
    await nextTask();
    clearInterval(timer);
    const longest =
      tasks.length > 0
        ? Math.max(...tasks.map(({ duration }) => duration))
        : Math.min(longestGap, 50);
    return {
      seconds,
      longest,
      tasks: tasks.map((it) => [Math.round(it.startTime - start), it.duration]),
    };
  },

  /** The sim, both CPUs, the HUD's state, posing, effects and culling, at sixty frames a second unless in haste. */
  async rehearse(frames, isHasty = false) {
    const fight = fixedFight(play);
    const framesMs = [];
    let hud = null;
    for (let tick = 0; tick < frames; tick++) {
      const start = performance.now();
      const snapshot = fight(tick);
      hud = nextHud(hud, snapshot);
      view.rehearse(snapshot);
      framesMs.push(performance.now() - start);
      await (isHasty ? scheduler.yield() : new Promise(requestAnimationFrame));
    }
    return framesMs;
  },

  /** The mean of each stage, in milliseconds. */
  async stages(frames) {
    view.configure({ debugLayers: ['userTiming'] });
    const sums = {};
    const observer = new PerformanceObserver((list) => {
      for (const { name, duration } of list.getEntries())
        sums[name] = (sums[name] ?? 0) + duration / frames;
    });
    observer.observe({ type: 'measure' });
    await this.rehearse(frames, true);
    await new Promise((resolve) => setTimeout(resolve, 200));
    observer.disconnect();
    view.configure({ debugLayers: [] });
    return sums;
  },

  /** Of the busiest frame among some: the calls made, and those that each instance would have needed. */
  async drawCalls(ticks) {
    const gl = canvas.getContext('webgl2');
    let [calls, instances] = [0, 0];
    for (const [name, counted] of Object.entries({
      drawArrays: -1,
      drawElements: -1,
      drawArraysInstanced: 3,
      drawElementsInstanced: 4,
    })) {
      gl[name] = (...given) => {
        const count = given[counted] ?? 1;
        calls++;
        // The splats are Spark's instances, and none of our saving.
        instances += count > MOST_MARKS ? 1 : count;
      };
    }
    const fight = fixedFight(play);
    const snapshots = Array.from({ length: ticks }, (_, tick) => fight(tick));
    const blows = snapshots.filter(({ tick, impacts }) =>
      impacts.some((it) => it.damage > 0 && it.tick === tick - 4),
    );
    const busiest =
      blows.findLast(({ fighters }) => fighters.some(({ rage }) => rage)) ?? blows.at(-1);
    await exactly(() => view.draw(busiest));
    return { calls, instances };
  },

  /** A frame from a new place: culled, sorted, drawn and finished. */
  async ours({ position, target }, fighterScale) {
    view.configure({ shadows: 'off' });
    const [from, to] = [position, target].map((it) =>
      new Vector3(...it).divideScalar(fighterScale),
    );
    const ms = await exactly(() => view.lookAround(freePose(from, to)));
    return { ms, tally: view.tally() };
  },

  async loadPlain(url, backdrop) {
    const renderer = new WebGLRenderer({ canvas });
    renderer.setSize(innerWidth, innerHeight, false);
    const spark = new SparkRenderer({ renderer, autoUpdate: false });
    const scene = new Scene().add(spark, await new SplatMesh({ url }).initialized);
    scene.background = new Color().setRGB(...backdrop, SRGBColorSpace);
    plain = {
      renderer,
      spark,
      scene,
      camera: new PerspectiveCamera(45, innerWidth / innerHeight, 0.1, 1000),
    };
  },

  async plain({ position, target }) {
    const { renderer, spark, scene, camera } = plain;
    camera.position.fromArray(position);
    camera.lookAt(...target);
    camera.updateMatrixWorld();
    const start = performance.now();
    await spark.update({ scene, camera });
    renderer.render(scene, camera);
    await gpuFinished(renderer.getContext());
    return { ms: performance.now() - start };
  },

  /** Loads a room as the game does, draws a frame of a fight in it, and leaves it. */
  async visit(url) {
    const holder = document.body.appendChild(document.createElement('div'));
    holder.style.cssText = 'position: fixed; inset: 0';
    const room = new Room(holder, { url }, bodies, { progressed() {}, changed() {}, lost() {} });
    const loaded = await room.with(bodies);
    await loaded.view.sharpened;
    loaded.view.configure({ splatBudget: 30_000 });
    const settled = loaded.view.settled();
    loaded.view.draw(fixedFight(loaded.manifest.play)(200));
    await settled;
    room.close();
    holder.remove();
  },
};

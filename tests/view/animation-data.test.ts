import { expect, test } from 'vitest';
import { ANIMATION_FILES, ANIMATIONS } from '#game/content/animation/library.ts';
import { loadAnimations } from '#game/content/animation/load.ts';
import { CHANNELS } from '#game/content/animation/pose.ts';
import { LOOP_POSES, POSES } from '#game/sim/poses.ts';
import { blendPoses, samplePose } from '#game/view/body/sample.ts';

test('every pose has an animation of its own', () => {
  expect(new Set(POSES.map((id) => JSON.stringify(ANIMATIONS[id].tracks))).size).toBe(POSES.length);
});

test.each(LOOP_POSES)('%s ends where it starts', (id) => {
  expect(samplePose(ANIMATIONS[id], 1)).toEqual(samplePose(ANIMATIONS[id], 0));
});

test('a pose passes through every key, and never overshoots between two', () => {
  for (const animation of Object.values(ANIMATIONS)) {
    for (const channel of CHANNELS) {
      const track = animation.tracks[channel];
      const valueAt = (at) => samplePose({ ...animation, travel: 0 }, at)[channel][0];
      for (const [index, to] of track.slice(1).entries()) {
        const from = track[index];
        expect(valueAt(to.at)).toBeCloseTo(to.value[0]);
        const between = valueAt(0.7 * from.at + 0.3 * to.at);
        expect((between - from.value[0]) * (between - to.value[0])).toBeLessThan(1e-9);
      }
    }
  }
});

test('a spin that is cut off unwinds the short way round', () => {
  const idle = samplePose(ANIMATIONS.idle, 0);
  expect(blendPoses({ ...idle, spin: [-340] }, idle, 0.5).spin).toEqual([10]);
});

test.each([
  ['animations.jab:', (all) => delete all.jab],
  ['"cartwheel"', (all) => Object.assign(all, { cartwheel: all.jab })],
  ['animations.jab.limb: strikes', (all) => delete all.jab.limb],
  ['animations.jab.keys.1.hips', (all) => all.jab.keys[1].hips.pop()],
  ['"leftHnad"', (all) => Object.assign(all.jab.keys[1], { leftHnad: [0, 0, 0] })],
  ['jab.keys.2.at: must come after 2', (all) => Object.assign(all.jab.keys[1], { at: 2 })],
  ['there is no stance "crane"', (all) => Object.assign(all.idle.keys[0], { stance: 'crane' })],
  ['animations.jab.keys: hips must start at 0 and end at 3', (all) => all.jab.keys.pop()],
])('the loader says: %s', (message, spoil) => {
  const files = structuredClone(ANIMATION_FILES);
  spoil(files.animations);
  expect(() => loadAnimations(files)).toThrow(message);
});

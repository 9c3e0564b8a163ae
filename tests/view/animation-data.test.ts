import { describe, expect, test } from 'vitest';
import { ANIMATION_FILES, animationsOf } from '#game/content/animation/library.ts';
import { loadAnimations } from '#game/content/animation/load.ts';
import { CHANNELS } from '#game/content/animation/pose.ts';
import { ROSTER } from '#game/content/roster.ts';
import { LOOP_POSES } from '#game/sim/poses.ts';
import { blendPoses } from '#game/view/body/blend.ts';
import { samplePose, valueAt } from '#game/view/body/sample.ts';

describe.each(ROSTER)('$id', ({ id }) => {
  const animations = animationsOf(id);

  test.each(LOOP_POSES)('%s ends where it starts', (pose) => {
    expect(samplePose(animations[pose], 1)).toEqual(samplePose(animations[pose], 0));
  });

  test.each(['dash', 'sidestepLeft', 'blockHigh', 'hitMid', 'staggerHigh', 'lowParry'])(
    "%s ends in this fighter's own guard",
    (pose) => {
      expect(samplePose(animations[pose], 1)).toEqual(ANIMATION_FILES.bases[id].stances.guard);
    },
  );
});

test('an unknown base fighter is refused by name', () => {
  expect(() => animationsOf('ninja')).toThrow('no base fighter "ninja", only boxer, kicker');
});

test('a pose passes through every key, and never overshoots between two', () => {
  const tracks = Object.values(animationsOf('boxer')).flatMap(({ tracks }) =>
    CHANNELS.map((channel) => tracks[channel]),
  );
  const faults = tracks.flatMap((track) =>
    track.slice(1).filter((to, index) => {
      const from = track[index];
      const between = valueAt(track, 0.7 * from.at + 0.3 * to.at, 0);
      const overshoots = (between - from.value[0]) * (between - to.value[0]) > 1e-9;
      return overshoots || Math.abs(valueAt(track, to.at, 0) - to.value[0]) > 1e-9;
    }),
  );
  expect(faults).toEqual([]);
});

test('a spin or a somersault that is cut off unwinds the short way round', () => {
  const idle = { ...samplePose(animationsOf('boxer').idle, 0), pelvis: [0, 0, 0] };
  const blended = blendPoses({ ...idle, spin: [-340], pelvis: [700, -350, 0] }, idle, 0.5);
  expect(blended).toMatchObject({ spin: [10], pelvis: [-10, 5, 0] });
});

/** The real files, with the kicker's jab and the shared dash replaced by plain ones. */
function plainFiles() {
  const files = structuredClone(ANIMATION_FILES);
  const keys = (end) => [
    { at: 0, stance: 'guard' },
    { at: 0.5, hips: [1, 80, 0], plus: { hips: [0, -5, 0], chest: [0, 10, 0] } },
    { at: end, stance: 'guard' },
  ];
  const jab = { limb: { side: 'left', part: 'fist' }, keys: keys(3) };
  const dash = { keys: keys(1) };
  files.bases.kicker.strikes['kicker.jab'] = jab;
  files.shared.animations.dash = dash;
  return { files, jab, dash };
}

test("`plus` adds to the key's own channel, or else to each fighter's guard", () => {
  const { files } = plainFiles();
  files.bases.boxer.stances.guard.chest = [1, 2, 3];
  files.bases.kicker.stances.guard.chest = [4, 5, 6];
  const library = loadAnimations(files);
  const midway = (base) => samplePose(library.get(base).dash, 0.5);
  expect(midway('boxer')).toMatchObject({ hips: [1, 75, 0], chest: [1, 12, 3] });
  expect(midway('kicker').chest).toEqual([4, 15, 6]);
});

test("a fighter's own animation takes the shared one's place, for that fighter alone", () => {
  const { files, dash } = plainFiles();
  files.bases.kicker.animations.dash = { ...dash, blendTicks: 17 };
  const library = loadAnimations(files);
  expect(library.get('kicker').dash.blendTicks).toBe(17);
  expect(library.get('boxer').dash.blendTicks).not.toBe(17);
});

test.each([
  ['bases.boxer: there is no animation for "dash"', (it) => delete it.files.shared.animations.dash],
  ['bases.kicker.stances.guard', (it) => delete it.files.bases.kicker.stances.guard],
  ['cartwheel', (it) => Object.assign(it.files.shared.animations, { cartwheel: it.dash })],
  ['strikes.kicker.jab.limb: strikes', ({ jab }) => delete jab.limb],
  ['kicker.jab.keys.1.hips', ({ jab }) => jab.keys[1].hips.pop()],
  ['"leftHnad"', ({ jab }) => Object.assign(jab.keys[1], { leftHnad: [0, 0, 0] })],
  ['jab.keys.2.at: must come after 3', ({ jab }) => Object.assign(jab.keys[1], { at: 3 })],
  [
    'there is no stance "flamingo"',
    ({ dash }) => Object.assign(dash.keys[0], { stance: 'flamingo' }),
  ],
  ['kicker.jab.keys: hips must start at 0 and end at 3', ({ jab }) => jab.keys.pop()],
])('the loader says: %s', (message, spoil) => {
  const plain = plainFiles();
  spoil(plain);
  expect(() => loadAnimations(plain.files)).toThrow(message);
});

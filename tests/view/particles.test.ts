import { readdirSync } from 'node:fs';
import { Box3, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { effect } from '#contracts/effect.ts';
import { withValue } from '#game/content/effects/edit.ts';
import { EFFECT_FILES, fileNameOf } from '#game/content/effects/library.ts';
import { readEffect } from '#game/content/effects/read.ts';
import { Particles } from '#game/view/effects/particles.ts';
import { clustersOf, directionOf } from '#game/view/text/clusters.ts';
import { readMarks } from './support/marks.ts';

const ORIGIN = new Vector3(0, 20, 0);

/** An emitter whose particles live for a second, at the end of which they are last seen. */
function marksOf(emitter, age = 59, cue = {}) {
  const particles = new Particles();
  const emitters = [{ name: 'test', count: 100, life: 60, ...emitter }];
  particles.play(effect.parse({ version: 1, colour: '#ffffff', emitters }), {
    origin: ORIGIN,
    age,
    ...cue,
  });
  return readMarks(particles.marks);
}
const placesOf = (...given) => marksOf(...given).map(({ centre }) => centre.sub(ORIGIN));
const sizeOf = (places) => new Box3().setFromPoints(places).getSize(new Vector3()).toArray();
const about = (...values) => values.map((it) => expect.closeTo(it, 0.6));

describe('shapes', () => {
  test.each([
    [{ kind: 'point' }, [0, 0, 0]],
    [{ kind: 'sphere', radius: 0.5 }, [1, 1, 1]],
    [{ kind: 'donut', radius: 0.5 }, [0, 1, 1]],
    [{ kind: 'box', size: [1, 0.2, 0.5] }, [1, 0.2, 0.5]],
  ])('%j starts its particles within %j', (shape, size) => {
    expect(sizeOf(placesOf({ shape }))).toEqual(about(...size));
  });

  test('a cone sends them within its angle of its axis, and a point every way', () => {
    const widest = (shape) =>
      Math.max(...placesOf({ shape, axis: [0, 2, 0], speed: 1 }).map((it) => it.angleTo(ORIGIN)));
    expect(widest({ kind: 'cone', degrees: 30 })).toBeCloseTo(Math.PI / 6, 1);
    expect(widest({ kind: 'point' })).toBeGreaterThan(2.6);
  });
});

describe('affectors', () => {
  const endOf = (...affectors) => placesOf({ count: 1, affectors })[0].toArray();
  const [gravity, towards] = [
    { kind: 'gravity', strength: 4 },
    { kind: 'towards', point: [3, 0, 0] },
  ];

  test('gravity pulls, wind carries, and their order in the stack counts', () => {
    expect(endOf(gravity)).toEqual(about(0, -2, 0));
    expect(endOf({ kind: 'wind', velocity: [0, 0, 2] })).toEqual(about(0, 0, 1.5));
    expect(endOf(gravity, towards)).toEqual(about(2.9, 0, 0));
    expect(endOf(towards, gravity)).toEqual(about(2.9, -2, 0));
  });

  test('a fade comes in and goes out', () => {
    const opacityAt = (age) =>
      marksOf({ count: 1, affectors: [{ kind: 'fade', in: 0.2, out: 0.5 }] }, age)[0].opacity;
    expect([5, 20, 45].map(opacityAt)).toEqual([0.5, 1, 0.5].map((it) => expect.closeTo(it, 1)));
  });
});

test('particles are born on time, die, repeat if they should, and wait for their force', () => {
  const counts = (emitter, cue) =>
    [4, 5, 14, 64, 80].map(
      (age) => marksOf({ count: 10, delay: 5, over: 10, ...emitter }, age, cue).length,
    );
  expect(counts({})).toEqual([0, 1, 10, 10, 0]);
  expect(counts({ repeats: true }).at(-1)).toBe(10);
  expect([0.4, 0.5].map((force) => counts({ leastForce: 0.5 }, { force })[2])).toEqual([0, 10]);
});

test('they are drawn farthest first', () => {
  const depths = placesOf({ speed: [1, 5] }).map(({ z }) => z);
  expect(depths.filter((depth, at) => depth < depths[at - 1] - 0.01)).toEqual([]);
  expect(depths.at(-1) - depths[0]).toBeGreaterThan(3);
});

describe('files', () => {
  const TEXT = EFFECT_FILES.hit;

  test('the library has every one', () => {
    const files = readdirSync('game/content/effects').filter((it) => it.endsWith('.yaml'));
    expect(Object.keys(EFFECT_FILES).map(fileNameOf).sort()).toEqual(files.sort());
  });

  test.each([
    ['colour: "#ff6a0a"', 'colour: #ff6a0a', /^Line 3, colour: /],
    ['look: glow', 'look: glitter', /^Line 16, emitters\.1\.look: .*"streak"/],
    ['look: glow', 'lokk: glow', /^Line 15, emitters\.1: .*"lokk"/],
    ['look: glow', 'look: [glow', /^Line 1\d: /],
    ['version: 1', 'version: 2', /^Line 2, version: /],
  ])('%j turned into %j is explained', (right, wrong, problem) => {
    expect(readEffect(TEXT.replace(right, wrong)).problems[0]).toMatch(problem);
  });

  test('an edit changes one line, and keeps the comments', () => {
    expect(withValue(TEXT, ['emitters', 1, 'length'], [2, 3])).toBe(
      TEXT.replace('[0.8, 0.56]', '[2, 3]'),
    );
    const added = withValue(TEXT, ['emitters', 2, 'affectors', 0], { kind: 'wind' });
    expect(readEffect(added).effect.emitters[2].affectors).toMatchObject([{ kind: 'wind' }]);
  });
});

test.each([
  ['Zoe\u0308 12', ['Z', 'o', 'e\u0308', ' ', '1', '2'], 'ltr'],
  ['李👩‍🚀', ['李', '👩‍🚀'], 'ltr'],
  ['7 سلام', ['7 سلام'], 'rtl'],
  ['नमस्ते', ['नमस्ते'], 'ltr'],
])('the glyphs of %s are %j', (line, clusters, direction) => {
  expect([clustersOf(line), directionOf(line)]).toEqual([clusters, direction]);
});

import { expect, test } from 'vitest';
import { Tutor } from '#game/client/tutorial/tutor.ts';
import { inputsOf } from '#game/content/script.ts';
import written from '#game/content/tutorial.json';
import { loadTutorial, TUTORIAL } from '#game/content/tutorial.ts';
import { Lesson } from '#game/modes/tutorial/lesson.ts';
import { playOf } from '../trial/support/runs.ts';

const PLAY = playOf(TUTORIAL.arena);
const STEPS = TUTORIAL.steps.map((step) => [step.id, step]);
const IDS = TUTORIAL.steps.map(({ id }) => id);

function countAfter(step, demonstration = step.demonstration) {
  const lesson = new Lesson({ ...step, demonstration }, TUTORIAL.fighters, PLAY);
  Array.from(lesson.demonstrate());
  return { count: lesson.count, isDone: lesson.ticksSinceDone !== null };
}

test.each(STEPS)(
  '%s is completed by its own demonstration, and not by standing still',
  (_, step) => {
    expect(countAfter(step).isDone).toBe(true);
    expect(countAfter(step, 'n*1200').count).toBe(0);
  },
);

test.each([
  ['block-high', 'f*600'],
  ['block-low', 'b*600'],
  ['sidestep', 'b*600'],
  ['string', '1 n*40 1 n*40 2 n*40'],
  ['punish', 'db*135 n*5 4 n*20'],
  ['juggle', 'n*20 df+2 n*200'],
  ['throw-break', 'n*80 2*4 n*50'],
  ['chair', 'f*100 n 4 n*40'],
])('%s is not completed by %s', (id, script) => {
  expect(countAfter(TUTORIAL.steps[IDS.indexOf(id)], script).count).toBe(0);
});

test('the lessons follow each other on one clock, from the first that is not yet learnt to the end', () => {
  const learnt = [];
  const tutor = new Tutor(IDS.slice(0, 2), (id) => learnt.push(id));
  const playable = tutor.begin(PLAY);
  let ticks = 0;
  for (let index = 2; index < IDS.length; index++) {
    const inputs = inputsOf(TUTORIAL.steps[index].demonstration);
    for (let at = 0; tutor.store.get().index === index && playable.state.phase === 'fight'; at++) {
      expect(at).toBeLessThan(1000);
      playable.play([inputs[at] ?? 0]);
      ticks++;
    }
  }
  expect([learnt, playable.state.phase, playable.state.tick]).toEqual([
    IDS.slice(2),
    'matchOver',
    ticks,
  ]);
});

test('a chair that is thrown wide is put back', () => {
  const tutor = new Tutor([], () => {});
  tutor.turnTo(IDS.indexOf('chair'));
  const playable = tutor.begin(PLAY);
  const broken = () => playable.state.props.filter(({ status }) => status === 'broken').length;
  playable.play([0]);
  playable.state.props = playable.state.props.map((it) => ({ ...it, status: 'broken' }));
  const seen = Array.from({ length: 100 }, () => {
    playable.play([0]);
    return broken() > 0;
  });
  expect([seen[0], seen.at(-1)]).toEqual([true, false]);
});

test.each([
  [{ id: 'backdash' }, 'another step has this id'],
  [{ instruction: 'Press {jump}' }, 'Step “walk”: its instruction may name only'],
  [{ demonstration: 'f*20 x' }, 'its demonstration is no script'],
  [{ trigger: { on: 'impact', victim: 'dummy', kinds: ['slap'] } }, 'its kinds may be only'],
  [{ triger: {} }, 'Unrecognized key: "triger"'],
])('a step with %j is named', (changes, message) => {
  const steps = written.steps.with(0, { ...written.steps[0], ...changes });
  expect(() => loadTutorial({ ...written, steps })).toThrow(message);
});

import { describe, expect, test } from 'vitest';
import { Flow } from '#game/client/flow.ts';
import { FIRST_PREFERENCES } from '#game/client/preferences.ts';
import { firstState } from '#game/client/screens.ts';
import { Store } from '#game/client/store.ts';
import { ROSTER } from '#game/content/roster.ts';
import { CPU_LEVELS } from '#game/cpu/levels.ts';
import { newLadder } from '#game/modes/arcade.ts';

const ARENAS = ['dorm', 'attic', 'garage'].map((id) => ({ id }));

function opened({ linked = false, ...preferences } = {}) {
  const store = new Store(firstState(ARENAS[0]));
  const flow = new Flow(store, { arenas: ARENAS, linked }, () => 1);
  flow.restore({ ...FIRST_PREFERENCES, ...preferences });
  const pick = (mode, fighters = ['grappler', 'boxer']) => {
    flow.chooseMode(mode);
    flow.select({ mode, fighters, locked: [true, true] });
  };
  return { flow, pick, state: store.get };
}

test.each(['toHall', 'toTitle'])('a lent arena stays in its lobby: %s', (leave) => {
  const { flow, state } = opened();
  for (const [id, kept] of [
    ['an alias', ARENAS[0]],
    ['attic', ARENAS[1]],
  ]) {
    flow.toLobby({ id, visibility: 'private', url: '/api/guests/pass/alias/' });
    flow[leave]();
    expect(state().arena).toBe(kept);
  }
});

describe('versus', () => {
  test('the choices and the options make the bout, and are kept', () => {
    const { flow, pick, state } = opened({ level: 'veteran', roundsToWin: 3, roundSeconds: null });
    pick('cpu');
    expect(state().screen.name).toBe('arenas');
    flow.chooseArena(ARENAS[2]);
    expect(state().screen.bout).toEqual({
      mode: 'cpu',
      arena: ARENAS[2],
      skins: [null, null],
      fighters: ['grappler', 'boxer'],
      level: 'veteran',
      roundsToWin: 3,
      roundSeconds: null,
    });
    expect(state().preferences).toMatchObject({ arena: 'garage', fighters: ['grappler', 'boxer'] });
  });

  test('the remembered arena is offered if it is still there, but a link skips the question', () => {
    expect(opened({ arena: 'attic' }).state().arena.id).toBe('attic');
    expect(opened({ arena: 'deleted' }).state().arena.id).toBe('dorm');
    const { pick, state } = opened({ arena: 'attic', linked: true });
    pick('friend');
    expect(state().screen).toMatchObject({ name: 'versus', bout: { arena: { id: 'dorm' } } });
  });

  test('the score runs through rematches and changes of fighters, until the main menu', () => {
    const { flow, pick, state } = opened({ linked: true });
    pick('friend');
    for (const outcome of [0, 'draw', 0, 1]) flow.finish(outcome, 1000);
    pick('friend', ['kicker', 'kicker']);
    flow.finish(1, 1000);
    expect(state().score).toEqual({ wins: [2, 2], draws: 1, streak: { side: 1, length: 2 } });
    flow.toTitle();
    expect(state().score.wins).toEqual([0, 0]);
  });
});

describe('the arcade', () => {
  test.each(ROSTER.map(({ id }) => id))(
    '%s meets everybody, everywhere, at rising levels',
    (id) => {
      const ladders = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => newLadder(id, ARENAS, seed).rungs);
      for (const rungs of ladders) {
        const levels = rungs.map(({ level }) => CPU_LEVELS.indexOf(level));
        const opponents = rungs.map(({ opponent }) => opponent);
        expect(levels).toEqual(levels.toSorted());
        expect(new Set(levels).size).toBe(CPU_LEVELS.length);
        expect(new Set(opponents).size).toBe(ROSTER.length);
        expect(opponents.indexOf(id)).toBe(rungs.length - 1);
        expect(rungs[0].arena).toBe(ARENAS[0]);
        expect(new Set(rungs.slice(0, ARENAS.length).map(({ arena }) => arena))).toEqual(
          new Set(ARENAS),
        );
      }
      expect(new Set(ladders.map((rungs) => rungs[0].opponent)).size).toBeGreaterThan(1);
    },
  );

  /** Loses and draws on the first rung, then wins every match, each in `ticks`. */
  function climbed(records, ticks) {
    const { flow, pick, state } = opened({ records, roundsToWin: 1 });
    pick('arcade');
    flow.climb();
    flow.finish(1, ticks);
    flow.finish('draw', ticks);
    expect(state().ladder).toMatchObject({ cleared: 0, continues: 2 });
    flow.toLadder();
    while (state().screen.name === 'ladder') {
      const { opponent, level, arena } = state().ladder.rungs[state().ladder.cleared];
      flow.climb();
      const fighters = ['grappler', opponent];
      expect(state().screen.bout).toMatchObject({ fighters, level, arena, roundsToWin: 2 });
      flow.finish(0, ticks);
      flow.toLadder();
    }
    return state();
  }

  test.each([
    [{}, null, 7000],
    [{ grappler: 7001 }, 7001, 7000],
    [{ grappler: 6999 }, 6999, 6999],
  ])('the ending times all seven matches, against the records %j', (records, record, best) => {
    const { screen, preferences } = climbed({ boxer: 5, ...records }, 1000);
    expect(screen).toMatchObject({ name: 'ending', record, ladder: { ticks: 7000, continues: 2 } });
    expect(preferences.records).toEqual({ boxer: 5, grappler: best });
  });
});

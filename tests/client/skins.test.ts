import { expect, test, vi } from 'vitest';
import { BASE_HEIGHTS, base } from '#contracts/fighter.ts';
import { bodiesOf, cornersOf } from '#game/client/bout.ts';
import { Flow } from '#game/client/flow.ts';
import { LocalMatch } from '#game/client/local-match.ts';
import { FIRST_PREFERENCES } from '#game/client/preferences.ts';
import { firstState } from '#game/client/screens.ts';
import { lockedIn, pointedAt, stepped } from '#game/client/selection.ts';
import { ACTS, showcase } from '#game/client/showcase.ts';
import { Store } from '#game/client/store.ts';
import { ROSTER } from '#game/content/roster.ts';
import { TICK_MS } from '#game/match/match.ts';
import { Downloads } from '#game/view/loading/download.ts';
import { Wardrobe } from '#game/view/wardrobe.ts';
import { openFloor } from '../fight/support/stages.ts';
import { readGlb } from '../view/support/bodies.ts';

const skin = (id, base) => ({
  id,
  name: id,
  base,
  portrait: 'guard',
  height: 1.77,
  isShared: true,
});
const [TALL, QUICK] = [skin('tall', 'grappler'), skin('quick', 'kicker')];
const ARENA = { id: 'dorm' };

function open(venue = {}, preferences = {}) {
  const skins = venue.skins ?? [TALL, QUICK];
  const store = new Store(firstState(ARENA, skins));
  const flow = new Flow(store, { arenas: [ARENA], linked: true, skins, ...venue }, () => 1);
  flow.restore({ ...FIRST_PREFERENCES, ...preferences });
  const screen = () => store.get().screen;
  const pick = (id) => flow.select(lockedIn(pointedAt(screen().selection, null, id), null));
  return { flow, store, screen, pick };
}

function boutOf(...picks) {
  const { flow, screen, pick } = open();
  flow.chooseMode('cpu');
  picks.forEach(pick);
  return screen().bout;
}

function replayOf(bout) {
  let now = 0;
  const held = () => (Math.floor(now / 130) * 37) % 256;
  const match = new LocalMatch({ bout, play: openFloor(3000), held, clock: () => now }, 7);
  match.resume();
  for (; match.snapshot.phase !== 'matchOver'; now += TICK_MS) match.advance();
  return match.replay();
}

test('a match with custom fighters has the checksums, and the replay, of their bases', () => {
  const custom = boutOf('tall', 'quick');
  expect(cornersOf(custom).map(({ fighterName }) => fighterName)).toEqual(['tall', 'quick']);
  const replay = replayOf(custom);
  expect(replay.ticks).toBeGreaterThan(600);
  expect(replay).toEqual(replayOf(boutOf('grappler', 'kicker')));
  expect(replay.checksum).not.toBe(replayOf(boutOf('grappler', 'boxer')).checksum);
});

test('every built-in fighter can be a base', () => {
  const ids = ROSTER.map(({ id }) => id);
  expect([base.options, Object.keys(BASE_HEIGHTS)]).toEqual([ids, ids]);
});

test('the cursor goes through the skins after the roster', () => {
  const { flow, screen } = open();
  flow.chooseMode('cpu');
  const back = stepped(screen().selection, null, -1);
  expect([back.skins[0], back.fighters[0]]).toEqual([QUICK, 'kicker']);
  expect(stepped(back, null, 1)).toEqual(screen().selection);
});

test.each([
  [{ wearing: 'tall' }, {}, TALL, 'grappler'],
  [{ wearing: 'gone' }, {}, null, 'boxer'],
  [{}, { skins: ['quick', ''] }, QUICK, 'kicker'],
  [{ skins: [] }, { skins: ['quick', ''], fighters: ['kicker', 'boxer'] }, null, 'kicker'],
])('with %j and %j remembered, the arcade is climbed in %j', (venue, preferences, worn, base) => {
  const { flow, screen } = open(venue, preferences);
  flow.chooseMode('arcade');
  flow.select(lockedIn(screen().selection, null));
  flow.climb();
  expect([screen().bout.skins, screen().bout.fighters[0]]).toEqual([[worn, null], base]);
});

test.each([
  ['quick', 'quick'],
  ['quick', 'kicker'],
  ['kicker', 'quick'],
])('%s and %s never look alike, whether skins load or not', (...picks) => {
  const bodies = bodiesOf(boutOf(...picks));
  const lookOf = ({ url, variant }) => `${url} ${variant}`;
  expect(new Set(bodies.map(lookOf)).size).toBe(2);
  expect(new Set(bodies.map((it) => lookOf(it.skin ?? it))).size).toBe(2);
});

test.each([
  ['is gone', 2, () => new Response('', { status: 404 })],
  ['is damaged', 2, () => new Response('glTF, but not for long')],
  ['cannot be reached', 2, () => Promise.reject(new TypeError('Failed to fetch'))],
  ['takes too long', 1, () => Promise.reject(new DOMException('Late', 'TimeoutError'))],
])(
  'a skin that %s leaves its base to fight, and is tried in %i of two matches',
  async (_, tries, answer) => {
    using warned = vi.spyOn(console, 'warn').mockImplementation(() => {});
    using _fetch = vi
      .spyOn(globalThis, 'fetch')
      .mockImplementation(async (url) =>
        url.startsWith('/api/')
          ? answer()
          : new Response(await readGlb(url.match(/(\w+)\.glb/)[1])),
      );
    const wardrobe = new Wardrobe();
    for (let match = 0; match < 2; match++) {
      const [body] = await wardrobe.load(
        bodiesOf(boutOf('tall', 'boxer')),
        new Downloads(() => {}),
      );
      expect(body.meshes[0].parent.name).toBe('grappler');
    }
    expect(warned).toHaveBeenCalledTimes(tries);
  },
);

test.each(ROSTER)('the turntable shows $id’s own moves, by name', ({ id, moveList }) => {
  const shown = (act) => Array.from({ length: 4000 }, (_, tick) => tick).map(showcase(id, act));
  const strikes = shown('moves').filter(({ snapshot }) => snapshot.fighters[0].pose !== 'idle');
  expect(new Set(strikes.map(({ caption }) => caption)).size).toBeGreaterThan(10);
  for (const { caption, snapshot } of strikes) {
    expect(moveList.find(({ name }) => name === caption).move.pose).toBe(snapshot.fighters[0].pose);
  }
  for (const act of ACTS) expect(shown(act).every(({ caption }) => caption)).toBe(true);
});

import { expect, test } from 'vitest';
import { codeIn, seatedIn } from '#contracts/lobby.ts';
import { invitationTo } from '#game/client/online/invitation.ts';
import { addressOf, proxyList } from '#server/address.ts';
import { FEATURED_ARENA } from '#server/arenas/built-in.ts';
import { takeReport, takeTerms } from '#server/online/lobby/matches.ts';
import { admit, dismiss, newLobby, rule, stand } from '#server/online/lobby/members.ts';
import { moveOn, passTime } from '#server/online/lobby/upkeep.ts';

const fought = (winner, checksum = 1) => ({ how: 'fought', winner, ticks: 900, checksum });

/** Its members are letters, and `a` is the host. */
function lobbyOf(ids, rules = {}, sides = {}) {
  const guest = (id) => ({
    id,
    profile: { name: id, fighter: 'boxer', side: sides[id] ?? null, hidesAddress: false },
  });
  const lobby = newLobby('BCDFGH', guest('a'), { arena: FEATURED_ARENA }, false);
  for (const id of ids) admit(lobby, guest(id), 8);
  rule(lobby, 'a', rules, undefined);
  let now = 0;
  const seated = () => seatedIn(lobby).map(({ id }) => id);
  const act = (change, id, ...given) => {
    change(lobby, id, ...given, now);
    moveOn(lobby, now);
  };
  const ready = () => seated().map((id) => act(stand, id, { isReady: true }));
  const begin = () => {
    ready();
    for (const id of seated()) act(takeTerms, id, 'same');
  };
  const wait = (seconds, present = ids) => {
    for (const end = now + 1000 * seconds; now < end; ) {
      now += 1000;
      passTime(lobby, new Set(present), now);
    }
  };
  const win = (winner) => {
    begin();
    const side = lobby.match.players.findIndex(({ id }) => id === winner);
    for (const id of seated()) act(takeReport, id, fought(side < 0 ? 'draw' : side));
  };
  return { lobby, seated, act, ready, begin, wait, win };
}

test('a set keeps its score until one has enough, and then the winner stays', () => {
  const { lobby, seated, win } = lobbyOf('abcd', { firstTo: 2 });
  for (const winner of ['b', 'nobody', 'a']) win(winner);
  expect([lobby.wins, seated()]).toEqual([{ a: 1, b: 1 }, ['a', 'b']]);
  win('b');
  expect(lobby.last).toMatchObject({ number: 4, wins: [1, 2], isSetOver: true });
  expect([lobby.wins, seated()]).toEqual([{}, ['b', 'c']]);
  for (const winner of 'bb') win(winner);
  expect([seated(), lobby.members[0].streak]).toEqual([['b', 'd'], 2]);
});

test('without winner stays, both give way', () => {
  const { seated, win } = lobbyOf('abcd', { firstTo: 1, winnerStays: false });
  win('a');
  expect(seated()).toEqual(['c', 'd']);
});

test('a new opponent starts a new set, and new rules need a new yes', () => {
  const { lobby, act, win } = lobbyOf('abc');
  win('a');
  act(stand, 'b', { wantsToPlay: false });
  act(stand, 'c', { isReady: true });
  expect(lobby.wins).toEqual({});
  act(rule, 'a', { roundsToWin: 1 }, undefined);
  act(stand, 'a', { isReady: true });
  expect(lobby.match).toBeNull();
});

test.each([
  [{}, 'ab'],
  [{ a: 1 }, 'ba'],
  [{ b: 0 }, 'ba'],
  [{ a: 0, b: 0 }, 'ab'],
  [{ a: 1, b: 1 }, 'ba'],
])('with the sides %j they stand as %s', (sides, order) => {
  const { lobby, ready } = lobbyOf('ab', {}, sides);
  ready();
  expect(lobby.match.players.map(({ id }) => id).join('')).toBe(order);
});

const SILENCE = { how: 'silence' };
test.each([
  ['the same end', fought(1), fought(1), 'ab', { how: 'fought', winner: 1 }],
  ['other checksums', fought(1), fought(1, 2), 'ab', { how: 'desync', winner: null }],
  ['a desync', { how: 'desync' }, null, 'ab', { how: 'desync', winner: null }],
  ['giving up', { how: 'conceded' }, null, 'ab', { how: 'conceded', winner: 1 }],
  ['silence from one who is gone', SILENCE, null, 'a', { how: 'forfeit', winner: 0, culprit: 1 }],
  ['silence from one who is there', SILENCE, null, 'ab', { how: 'no-link', winner: null }],
  [
    'a win that the other does not bear out',
    fought(0),
    null,
    'ab',
    { how: 'no-link', winner: null },
  ],
  ['a win over one who is gone', fought(0), null, 'a', { how: 'fought', winner: 0 }],
])('the verdict on %s', (_, first, second, present, verdict) => {
  const { lobby, act, begin, wait } = lobbyOf('ab');
  begin();
  act(takeReport, 'a', first);
  if (second) act(takeReport, 'b', second);
  wait(20, present);
  expect(lobby.last).toMatchObject(verdict);
  expect(Math.max(...lobby.last.wins)).toBe(Number(verdict.winner !== null));
});

test('a player who loses only the site fights on, and one who leaves has lost', () => {
  const { lobby, act, begin, wait } = lobbyOf('ab');
  begin();
  wait(120, 'a');
  expect(lobby.match.hasBegun).toBe(true);
  act(dismiss, 'b');
  expect(lobby.last).toMatchObject({ how: 'conceded', winner: 0 });
});

test('a match that both players have deserted does not hold up the others', () => {
  const { lobby, seated, begin, wait } = lobbyOf('abcd');
  begin();
  wait(50, 'cd');
  expect([lobby.last.how, seated(), lobby.hostId]).toEqual(['cancelled', ['c', 'd'], 'c']);
});

test('a silence that is taken back ends nothing', () => {
  const { lobby, act, begin, wait } = lobbyOf('ab');
  begin();
  act(takeReport, 'a', SILENCE);
  wait(2);
  act(takeReport, 'a', { how: 'resumed' });
  wait(20);
  expect(lobby.last).toBeNull();
});

test.each([false, true])(
  'a win stands when the loser’s line dies at the end (winner leaves: %s)',
  (leaves) => {
    const { lobby, act, begin, wait } = lobbyOf('ab');
    begin();
    act(takeReport, 'a', fought(0));
    wait(8);
    wait(2, 'a');
    if (leaves) act(dismiss, 'a');
    wait(10, 'a');
    expect(lobby.last).toMatchObject({ how: 'fought', winner: 0 });
  },
);

test('whoever is behind cannot wipe the score', () => {
  const { lobby, act, win } = lobbyOf('ab');
  win('b');
  for (const wantsToPlay of [false, true]) act(stand, 'a', { wantsToPlay });
  expect(() => act(rule, 'a', { firstTo: 5 }, undefined)).toThrow(/after this one/);
  expect(lobby.wins).toEqual({ a: 0, b: 1 });
});

test.each([
  ['abcd', false, '', 'cd'],
  ['ab', true, 'b', 'b'],
  ['ab', false, 'b', 'ab'],
])(
  'of %s (public: %s), with %j ready, %s are seated a minute later',
  (ids, isPublic, ready, left) => {
    const { seated, act, wait } = lobbyOf(ids, { isPublic });
    for (const id of ready) act(stand, id, { isReady: true });
    wait(65);
    expect(seated().join('')).toBe(left);
  },
);

test('a match does not begin on other terms', () => {
  const { lobby, act, ready } = lobbyOf('ab');
  ready();
  act(takeTerms, 'a', 'one revision');
  act(takeTerms, 'b', 'another');
  expect(lobby.last).toMatchObject({ how: 'other-terms', winner: null });
});

test('loading may be slow, but not stuck', () => {
  const { lobby, act, ready, wait } = lobbyOf('ab');
  ready();
  act(takeTerms, 'a', 'same');
  wait(80);
  act(stand, 'b', { loaded: 0.5 });
  wait(80);
  expect(lobby.last).toBeNull();
  wait(15);
  expect(lobby.last).toMatchObject({ how: 'not-loaded', culprit: 1 });
});

test('neither one who is away nor one who dithers holds up the queue', () => {
  const { lobby, seated, act, wait } = lobbyOf('abcd');
  wait(35, 'bcd');
  expect([lobby.hostId, seated()]).toEqual(['b', ['b', 'c']]);
  act(stand, 'c', { isReady: true });
  wait(65, 'bcd');
  expect(seated()).toEqual(['c', 'd']);
});

test.each([
  ['bcd2f3', 'BCD2F3'],
  [' BCD-2F3\n', 'BCD2F3'],
  ['bcd 2f3', 'BCD2F3'],
  ['Fight me: https://fight.example/j/bcd2f3/?from=chat.', 'BCD2F3'],
  ['BCD2F', null],
  ['BAD2F3', null],
])('the code in %j is %s', (text, code) => expect(codeIn(text)).toBe(code));

test.each([
  ['https://fight.example', 'http://localhost:3000', 'https://fight.example', false],
  ['http://127.0.0.1:3000', 'http://192.168.1.20:3000', 'http://192.168.1.20:3000', false],
  ['http://127.0.0.1:3000', 'https://tunnel.example', 'https://tunnel.example', false],
  ['http://[::1]:3000', 'http://localhost:3000', 'http://localhost:3000', true],
])('a site at %s, opened as %s, invites to %s', (publicUrl, opened, origin, isLocal) => {
  expect(invitationTo('BCDFGH', publicUrl, opened)).toEqual({
    link: `${origin}/j/BCDFGH`,
    isLocal,
  });
});

test.each([
  ['203.0.113.9', '198.51.100.1', '203.0.113.9'],
  ['::ffff:127.0.0.1', '198.51.100.1, 203.0.113.9', '203.0.113.9'],
  ['127.0.0.1', '203.0.113.9, 10.1.2.3', '203.0.113.9'],
  ['127.0.0.1', 'nonsense', '127.0.0.1'],
  ['127.0.0.1', 'fe80::1%a:a:a:a:a:a:a:a:a', 'fe80:0:0:0::/64'],
  ['2001:db8::5', undefined, '2001:db8:0:0::/64'],
  ['127.0.0.1', '2001:0DB8:0:0:1:2:3:4', '2001:db8:0:0::/64'],
])(
  'a request from %s, forwarded for %s, counts against %s',
  (remoteAddress, forwarded, address) => {
    const request = { socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } };
    expect(addressOf(request, proxyList(['127.0.0.1', '10.0.0.0/8']))).toBe(address);
  },
);

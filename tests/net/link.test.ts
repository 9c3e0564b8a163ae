import { expect, test } from 'vitest';
import { Link } from '#game/net/link.ts';

const ROUTES = ['direct', 'livekit', 'relay'];

/** Two links, joined by one wire for each route. */
function linked(broken = []) {
  const ends = [{}, {}];
  const heard = [[], []];
  const cut = new Set();
  const links = [0, 1].map((side) => {
    const ways = ROUTES.map((route) => ({
      name: route,
      isStandby: route === 'livekit',
      async open(receive) {
        if (broken.includes(route)) throw new Error('It is blocked.');
        ends[side][route] = receive;
        return { route, send: (bytes) => cut.has(route) || ends[1 - side][route]?.(bytes) };
      },
    }));
    return new Link(ways, (packet) => heard[side].push(...packet), 0, new AbortController().signal);
  });
  let now = 0;
  async function pass(ms) {
    for (const end = now + ms; now < end; now += 20) {
      for (const link of links) link.update(now);
      await null;
    }
    return links.map(({ route }) => route);
  }
  return { links, heard, cut, pass, opened: () => Object.keys(ends[0]) };
}

test('the best transport carries the packets, and the standby stays shut', async () => {
  const { links, heard, pass, opened } = linked();
  expect(await pass(10_000)).toEqual(['direct', 'direct']);
  links[0].send(Uint8Array.of(1, 2));
  expect([heard[1], links[0].sent, opened()]).toEqual([[1, 2], { direct: 1 }, ['direct', 'relay']]);
});

test('when it fails, the relay takes over at once and the standby soon, until it is back', async () => {
  const { cut, pass } = linked();
  await pass(1000);
  cut.add('direct');
  expect(await pass(1200)).toEqual(['relay', 'relay']);
  expect(await pass(3000)).toEqual(['livekit', 'livekit']);
  cut.clear();
  expect(await pass(400)).toEqual(['direct', 'direct']);
});

test('one that cannot be opened is not waited for, and says why', async () => {
  const { links, pass } = linked(['direct']);
  expect(await pass(800)).toEqual(['livekit', 'livekit']);
  expect(links[0].failures).toEqual({ direct: 'It is blocked.' });
});

test('while nothing answers, packets go every way', async () => {
  const { links, heard, cut, pass } = linked();
  for (const route of ROUTES) cut.add(route);
  expect(await pass(1500)).toEqual([null, null]);
  cut.delete('relay');
  links[0].send(Uint8Array.of(5));
  expect(heard[1]).toEqual([5]);
});

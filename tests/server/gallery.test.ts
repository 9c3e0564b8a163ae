import { expect, test } from 'vitest';
import { galleryQuery, gallerySearch } from '#contracts/gallery.ts';
import { countPlay } from '#server/arenas/catalogue.ts';
import { searchArenas } from '#server/arenas/gallery.ts';
import { changeArena } from '#server/arenas/manage.ts';
import { rowMakers } from '../support/rows.ts';
import { startStores } from '../support/stores.ts';

const { backend } = await startStores();
const make = rowMakers(backend);
const owner = await make.user();

async function add(name, visibility = 'public') {
  const { id } = await make.arena(owner);
  await changeArena(backend, owner, id, { name, visibility });
  return id;
}

const halls = Array.from({ length: 20 }, (_, n) => `Hall ${String(n).padStart(2, '0')}`);
const ids = [];
for (const name of halls) ids.push(await add(name));
await add('Café Zoë, 100%');
const hidden = await add('Hall of secrets', 'private');
await add('Hall by link', 'unlisted');

const search = (query, viewer = null) => searchArenas(backend, viewer, galleryQuery.parse(query));
const names = async (...asked) => (await search(...asked)).arenas.map(({ name }) => name);

test('the pages hold the built-in arenas and then each public one, once', async () => {
  const pages = await Promise.all([1, 2, 3].map((page) => search({ sort: 'name', page })));
  expect(pages.map(({ hasMore }) => hasMore)).toEqual([true, false, false]);
  const all = pages.flatMap(({ arenas }) => arenas.map(({ name }) => name));
  expect(all).toEqual(['The Dorm', 'The Dojo', 'The Arcade', 'Café Zoë, 100%', ...halls]);
});

test.each([
  ['ZOE cafe', ['Café Zoë, 100%']],
  ['%', ['Café Zoë, 100%']],
  ['dojo', ['The Dojo']],
  ['secrets', []],
  ['link', []],
  ["'; --\0", []],
])('a search for %j finds %j', async (q, found) => {
  expect(await names({ q })).toEqual(found);
});

test('an owner also finds what is theirs alone', async () => {
  expect((await names({ of: 'mine' }, owner)).slice(0, 2)).toEqual([
    'Hall by link',
    'Hall of secrets',
  ]);
  expect(await names({ q: 'secrets' }, owner)).toEqual(['Hall of secrets']);
  expect(await names({ of: 'mine' })).toEqual([]);
});

test('fights rank an arena, and an address counts once a minute', async () => {
  for (const address of ['a', 'b', 'b', 'b']) await countPlay(backend, null, ids[3], address);
  await countPlay(backend, null, ids[7], 'a');
  const { arenas } = await search({ q: 'hall', sort: 'played' });
  expect(arenas.slice(0, 2)).toMatchObject([
    { name: 'Hall 03', plays: 2 },
    { name: 'Hall 07', plays: 1 },
  ]);
  expect(await countPlay(backend, null, hidden, 'a')).toBe(false);
});

test('a mangled address gives the first page', () => {
  expect(gallerySearch(galleryQuery.parse({ page: '-3', sort: 'x', q: ['a', 'b'] }))).toBe('');
  expect(gallerySearch(galleryQuery.parse({ page: '2', q: 'a&b' }))).toBe('?q=a%26b&page=2');
});

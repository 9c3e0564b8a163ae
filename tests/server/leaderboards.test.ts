import { describe, expect, test, vi } from 'vitest';
import { Climb } from '#game/client/climb.ts';
import { readGhost } from '#game/replay/ghost.ts';
import { newId } from '#server/ids.ts';
import { findGhost, readStandings, removeTime } from '#server/online/leaderboards/standings.ts';
import { MOST_RANKED, submitTime } from '#server/online/leaderboards/submitting.ts';
import { rowMakers } from '../support/rows.ts';
import { startStores } from '../support/stores.ts';
import { climbed } from '../trial/support/climbs.ts';
import { botRun, playOf } from '../trial/support/runs.ts';
import saved from './saved/arena-v1.json';

const { backend } = await startStores();
const make = rowMakers(backend);
const guest = () => ({ viewer: null, secret: `${newId()}00000000`, address: newId() });
const member = async (fields) => ({ ...guest(), viewer: await make.user(fields) });
const BEST = botRun(saved.play);
const late = (ticks, name = 'Runner') => ({
  ...BEST.submission,
  name,
  inputs: [[0, ticks], ...BEST.submission.inputs],
});
const newBoard = async (fields) => (await make.arena(await make.user(), fields)).id;
const timesIn = (entries) => entries.map(({ rank, ticks }) => [rank, ticks - BEST.run.time]);

test('the time is the one that the inputs give, and its ghost is the runner’s own', async () => {
  const [id, asker] = [await newBoard(), guest()];
  const { top } = await submitTime(backend, asker, id, { ...BEST.submission, ticks: 1 });
  expect(top).toMatchObject([{ rank: 1, name: 'Runner', ticks: BEST.run.time, isMine: true }]);
  expect(await readGhost(await findGhost(backend, guest(), id, top[0].id))).toEqual(BEST.ghost);
});

test('a player keeps their best, also of several sent at once, and can rename it', async () => {
  const [id, asker] = [await newBoard(), guest()];
  await Promise.all([30, 10, 20].map((ticks) => submitTime(backend, asker, id, late(ticks))));
  await submitTime(backend, asker, id, late(40, 'Slower'));
  const { top, players } = await submitTime(backend, asker, id, late(10, '\u202eRenamed\n'));
  expect([timesIn(top), top[0].name, players]).toEqual([[[1, 10]], 'Renamed', 1]);
});

test('the top ten and a player’s neighbours are ranked, the earlier first in a tie', async () => {
  const id = await newBoard();
  const askers = Array.from({ length: 15 }, guest);
  for (const [index, asker] of askers.entries())
    await submitTime(backend, asker, id, late(Math.min(index + 1, 12)));
  const { top, aroundMe, players } = await readStandings(backend, askers[12], id);
  expect([players, timesIn(top)]).toEqual([
    15,
    Array.from({ length: 10 }, (_, n) => [n + 1, n + 1]),
  ]);
  expect(timesIn(aroundMe)).toEqual([11, 12, 13, 14, 15].map((rank) => [rank, Math.min(rank, 12)]));
  expect(aroundMe.findIndex(({ isMine }) => isMine)).toBe(2);
  expect((await readStandings(backend, guest(), id)).aroundMe).toEqual([]);
});

test.each([
  ['that stops short', { inputs: BEST.submission.inputs.slice(0, -3) }, 'do not end at the finish'],
  ['that goes on past the finish', { inputs: [...BEST.submission.inputs, [0, 5]] }, 'do not end'],
  ['of no inputs', { inputs: [] }, 'do not end at the finish'],
  ['that is endless', { inputs: [[0, 2 ** 40]] }, 'longer than a run can be'],
  ['on another course', { course: '0' }, 'course has changed'],
  ['under other rules', { rules: '1.0' }, 'rules have changed'],
  ['by an unknown fighter', { fighter: 'ninja' }, 'no such fighter'],
])('a run %s is refused', async (_, changes, message) => {
  const id = await newBoard();
  await expect(
    submitTime(backend, guest(), id, { ...BEST.submission, ...changes }),
  ).rejects.toThrow(message);
  expect((await readStandings(backend, guest(), id)).players).toBe(0);
});

test('a full board lets its slowest go', async () => {
  const id = await newBoard();
  const board = `${id} ${BEST.submission.course} ${BEST.submission.rules}`;
  const slow = (_, n) => ({
    id: newId(),
    board,
    player: `${n}`,
    name: '',
    fighter: 'boxer',
    ticks: 9000 + n,
  });
  await backend.db.bestTime.createMany({ data: Array.from({ length: MOST_RANKED }, slow) });
  const { players, top } = await submitTime(backend, guest(), id, late(1));
  const { _max } = await backend.db.bestTime.aggregate({ where: { board }, _max: { ticks: true } });
  expect([players, top[0].isMine, _max.ticks]).toEqual([MOST_RANKED, true, 8998 + MOST_RANKED]);
});

test('one network may post only so often, even what is refused', async () => {
  const post = () =>
    submitTime(backend, { ...guest(), address: 'one' }, 'dojo', null).catch((it) => it.status);
  const statuses = [];
  for (let attempt = 0; attempt < 121; attempt++) statuses.push(await post());
  expect(statuses).toEqual([...Array(120).fill(400), 429]);
});

test('an account posts under its own name, and a new stage starts a new board', async () => {
  const id = await newBoard();
  const { top } = await submitTime(backend, await member(), id, late(1, 'Impostor'));
  expect(top).toMatchObject([{ name: 'Member', hasAccount: true }]);
  const changed = { ...saved, play: { ...saved.play, spawns: saved.play.spawns.toReversed() } };
  await backend.blobs.put(`jobs/${id}/next/manifest.json`, JSON.stringify(changed));
  await backend.db.arenaRevision.updateMany({
    where: { arenaId: id },
    data: { key: `jobs/${id}/next` },
  });
  expect((await readStandings(backend, guest(), id)).players).toBe(0);
});

test('a time is removed by its player, the arena’s owner or an admin, and goes with its arena', async () => {
  const [owner, admin, player] = [await member(), await member({ role: 'admin' }), guest()];
  const { id } = await make.arena(owner.viewer);
  const post = async () => (await submitTime(backend, player, id, late(1))).top[0].id;
  for (const asker of [player, owner, admin]) {
    const entry = await post();
    await expect(removeTime(backend, await member(), id, entry)).rejects.toThrow('no such time');
    expect((await removeTime(backend, asker, id, entry)).players).toBe(0);
  }
  await post();
  await backend.db.arena.delete({ where: { id } });
  expect(await backend.db.bestTime.count({ where: { board: { startsWith: id } } })).toBe(0);
});

test('a built-in arena has a board too', async () => {
  const { submission, run } = botRun(playOf('arcade'), { fighter: 'kicker' });
  const { top } = await submitTime(backend, guest(), 'arcade', submission);
  expect(top).toMatchObject([{ ticks: run.time, fighter: 'kicker' }]);
});

describe('a climb of the ladder', () => {
  const climb = new Climb(() => '');
  const offer = vi.spyOn(climb.board, 'offer').mockResolvedValue();
  const ladder = climbed(7, climb.note.bind(climb));
  const sent = { ...offer.mock.calls[0][1], name: 'Climber' };

  test('is played again against the CPU, with its lost matches', async () => {
    const { top } = await submitTime(backend, guest(), 'ladder', sent);
    expect([ladder.continues > 0, top[0].ticks]).toEqual([true, ladder.ticks]);
  });

  test.each([
    ['without its lost match', { matches: sent.matches.slice(1) }],
    ['without its last', { matches: sent.matches.slice(0, -1) }],
    ['against another CPU', { seed: 8 }],
  ])('%s is refused', async (_, changes) => {
    await expect(submitTime(backend, guest(), 'ladder', { ...sent, ...changes })).rejects.toThrow(
      'That time was refused',
    );
  });
});

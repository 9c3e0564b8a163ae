import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sealed as sealedAs } from '#game/replay/envelope.ts';
import { ReplayError } from '#game/replay/error.ts';
import { writeReplay } from '#game/replay/file.ts';
import { develop } from '#game/replay/film.ts';
import { bodyOf, REPLAY_FORMAT, readFilm, writeFilm } from '#game/replay/film-file.ts';
import { heldUpTo, marksOf } from '#game/replay/marks.ts';
import { canBeReplayed, verifyReplay } from '#game/replay/verify.ts';
import { Bout } from './support/bout.ts';
import { BILLING, filmedMatch } from './support/films.ts';

const { film, snapshots } = await filmedMatch({ roundsToWin: 2 });
const FILE = await writeFilm(film);
const SHORT = (await filmedMatch({ ticks: 400 })).film;
const allOf = ({ track }) =>
  Array.from({ length: track.lastTick + 1 }, (_, tick) => track.at(tick));
/** The sim's props have more fields than a snapshot promises. */
const asPromised = (all) =>
  all.map((it) => ({ ...it, props: it.props.map(({ lift, clearFor, ...prop }) => prop) }));
const sealed = (body) => sealedAs(body, REPLAY_FORMAT);
const textOf = (text) => new TextEncoder().encode(text);

test('a file gives back every snapshot of its match, and inputs that verify', async () => {
  const read = await readFilm(FILE);
  expect(allOf(read)).toEqual(asPromised(snapshots));
  expect(snapshots.at(-1).props.some(({ status }) => status === 'broken')).toBe(true);
  expect([read.log, read.billing, read.missedPunishes]).toEqual([
    film.log,
    BILLING,
    film.missedPunishes,
  ]);
  expect(verifyReplay(read.log).outcome).toBe('verified');
});

test('a match from before a change to the frame data still plays as it was', async () => {
  const slower = (kit) => ({
    ...kit,
    moves: kit.moves.map((it) => ({ ...it, damage: it.damage + 3, recovery: it.recovery + 2 })),
  });
  const old = await filmedMatch({ ticks: 1200, kitsFrom: (kits) => kits.map(slower) });
  const read = await readFilm(await writeFilm(old.film));
  expect(canBeReplayed(read.log)).toBe(false);
  expect(allOf(read)).toEqual(asPromised(old.snapshots));
  expect(
    allOf(await develop(read.log, BILLING)),
    'its inputs give another match today',
  ).not.toEqual(allOf(read));
});

test('the saved file of version 2 opens, and ends as it did', async () => {
  const { track, billing } = await readFilm(
    new Uint8Array(readFileSync(new URL('saved/replay-2.replay', import.meta.url))),
  );
  const { phase, winner, fighters } = track.at(track.lastTick);
  expect([billing.players, phase, winner, fighters.map(({ health }) => health)]).toEqual([
    ['P1', 'CPU'],
    'matchOver',
    0,
    [97, 0],
  ]);
});

test('a bare input log is watched while its rules last', async () => {
  expect(allOf(await readFilm(textOf(writeReplay(SHORT.log))))).toEqual(allOf(SHORT));
  const outdated = textOf(writeReplay({ ...SHORT.log, rulesVersion: 1 }));
  await expect(readFilm(outdated)).rejects.toThrow('the rules have changed');
});

describe('a bad file', () => {
  const renamed = (from, to) =>
    sealed(
      Uint8Array.from(
        Buffer.from(Buffer.from(bodyOf(SHORT)).toString('latin1').replace(from, to), 'latin1'),
      ),
    );

  test.each([
    ['empty', () => new Uint8Array(), 'not a replay'],
    ['a picture', () => new Uint8Array(readFileSync('public/front.jpg')), 'not a replay'],
    ['cut short', () => FILE.slice(0, -1), 'cut short'],
    ['edited', () => FILE.with(500, FILE[500] ^ 1), 'changed or damaged'],
    ['oversized', () => new Uint8Array(8_000_001), 'too large'],
    ['newer', () => FILE.with(4, 3), 'newer version'],
    ['of a pose that is yet to come', () => renamed('"idle"', '"idol"'), 'newer version'],
    ['of a fighter who is yet to come', () => renamed('"boxer"', '"ninja"'), 'newer version'],
    ['made to swell', () => sealed(new Uint8Array(50_000_000)), 'unpacks to more'],
  ])('that is %s is named as such', async (_, make, message) => {
    await expect(readFilm(await make())).rejects.toThrow(message);
  });

  test('is refused wherever it is cut or changed', async () => {
    const file = await writeFilm(SHORT);
    await fc.assert(
      fc.asyncProperty(
        fc.nat(file.length - 1),
        fc.integer({ min: 1, max: 255 }),
        async (at, flip) => {
          await expect(readFilm(file.slice(0, at))).rejects.toThrow(ReplayError);
          await expect(readFilm(file.with(at, file[at] ^ flip))).rejects.toThrow(ReplayError);
        },
      ),
    );
  });

  test('with a sound checksum is refused, or can be shown from end to end', async () => {
    const body = bodyOf(SHORT);
    const change = fc.tuple(fc.noBias(fc.nat(body.length - 1)), fc.nat(255));
    await fc.assert(
      fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 3 }), async (changes) => {
        const forged = changes.reduce((bytes, [at, byte]) => bytes.with(at, byte), body);
        const read = await readFilm(await sealed(forged)).catch((error) => error);
        if (read instanceof Error) return void expect(read).toBeInstanceOf(ReplayError);
        for (const tick of [0, 200, read.track.lastTick]) {
          const [{ pose, maxHealth, x }] = read.track.at(tick).fighters;
          expect([pose !== '', maxHealth > 0, Number.isInteger(x)]).toEqual([true, true, true]);
        }
      }),
      { numRuns: 300 },
    );
  });
});

test('the marks are the match’s hits, rounds and knockouts', () => {
  const ticksAt = (phase) =>
    snapshots
      .filter((it, at) => it.phase === phase && snapshots[at - 1]?.phase !== phase)
      .map(({ tick }) => tick);
  const blows = snapshots.flatMap(({ tick, impacts }) =>
    impacts.filter((it) => it.tick === tick && it.damage > 0),
  );
  const { hits, rounds, knockouts } = marksOf(film.track);
  expect([rounds, knockouts]).toEqual([ticksAt('intro'), ticksAt('knockout')]);
  expect(hits.map(({ tick }) => tick)).toEqual(blows.map(({ tick }) => tick));
});

test('the inputs up to a tick are listed newest first', () => {
  const runs = [
    [0, 10],
    [2, 5],
    [16, 8],
  ];
  expect(heldUpTo(runs, 17, 2)).toEqual([
    { since: 15, input: 16, ticks: 2 },
    { since: 10, input: 2, ticks: 5 },
  ]);
  expect(heldUpTo(runs, 0, 2)).toEqual([]);
});

describe('a blocked strike', () => {
  const missedIn = async (bout) =>
    (await develop(bout.play('n*80').recording.toReplay(), BILLING)).missedPunishes;
  const blocked = (command, guard) =>
    new Bout()
      .play(`${command} n`, 'n')
      .until(({ fighters }) => /lockstun$/.test(fighters[1].action), 'n', guard);
  const untilFree = (bout) => bout.until(({ fighters: [, it] }) => it.frame >= it.duration);

  test('that is unsafe, and goes unanswered, gets a hint that works', async () => {
    const [hint, ...others] = await missedIn(blocked('db+3', 'db'));
    expect([hint.side, hint.blocked, others]).toEqual([1, 'Rug Pull', []]);
    const answered = untilFree(blocked('db+3', 'db')).play('n', `${hint.command}*3 n`);
    expect(await missedIn(answered)).toEqual([]);
    expect(answered.kindsOn(0)).toEqual(['punish']);
  });

  test('that is safe gets none', async () => {
    expect(await missedIn(blocked('1', 'b'))).toEqual([]);
  });
});

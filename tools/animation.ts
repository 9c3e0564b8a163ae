/** Remakes the README's animation: the end of a round between two CPUs, as the game draws it. */
import sharp from 'sharp';
import type { Snapshot } from '#game/sim/snapshot.ts';
import { TICKS_PER_SECOND } from '#game/sim/state.ts';
import { photograph, readArena, withProjector } from './filmstrip/projector.ts';
import { eventsOf, playRound } from './filmstrip/round.ts';

const FILE = 'docs/fight.webp';
const FOLDER = 'public/arenas/dojo';
const FIGHTERS: [string, string] = ['boxer', 'kicker'];
const SIZE = { width: 640, height: 360 };
const SEEDS = 300;
const TICKS_A_FRAME = 3;
const BEFORE_KNOCKOUT = 5 * TICKS_PER_SECOND;
const AFTER_KNOCKOUT = TICKS_PER_SECOND;
/** Radians from the opening view, which is the room's best. */
const WIDEST_TURN = 0.6;
/** What each event adds to a finish, if it happens in it. */
const WORTH = { flying: 4, broken: 2, launched: 2, counterHit: 1, block: 1, wallSplat: 1 };

function finishOf(round: readonly Snapshot[]): Snapshot[] {
  const knockout = eventsOf(round).get('knockout')?.[0];
  if (knockout === undefined) return [];
  const finish = round.slice(Math.max(knockout - BEFORE_KNOCKOUT, 0), knockout + AFTER_KNOCKOUT);
  const bearingOf = (it?: Snapshot): number => Math.atan2(it?.axisZ ?? 0, it?.axisX ?? 1);
  const turn = (it: Snapshot): number => Math.cos(bearingOf(it) - bearingOf(round[0]));
  return finish.every((it) => turn(it) > Math.cos(WIDEST_TURN)) ? finish : [];
}

function worthOf(finish: readonly Snapshot[]): number {
  const events = eventsOf(finish);
  return Object.entries(WORTH).reduce((sum, [name, it]) => sum + (events.has(name) ? it : 0), 0);
}

const arena = await readArena(FOLDER);
const setup = { fighters: FIGHTERS, play: arena.play, roundsToWin: 1, roundSeconds: 60 };
let best: Snapshot[] = [];
for (let seed = 0; seed < SEEDS; seed++) {
  const finish = finishOf(playRound(setup, 'veteran', seed));
  if (worthOf(finish) > worthOf(best)) best = finish;
}

const frames: Buffer[] = [];
await withProjector({ folder: FOLDER, arena, fighters: FIGHTERS, ...SIZE }, async (page) => {
  for (const snapshot of best.filter((_, index) => index % TICKS_A_FRAME === 0)) {
    frames.push(await photograph(page, snapshot));
  }
});
const delay = frames.map(() => (1000 * TICKS_A_FRAME) / TICKS_PER_SECOND);
await sharp(frames, { join: { animated: true } })
  .webp({ quality: 45, delay, loop: 0 })
  .toFile(FILE);
console.log(FILE);

/** Plays a round between two CPUs, and writes labelled sheets of it. docs/view.md has examples. */

import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { DEBUG_LAYERS } from '#contracts/preferences.ts';
import { FLYOVER_TICKS } from '#game/content/cutscenes.ts';
import { CPU_LEVELS } from '#game/cpu/levels.ts';
import { photograph, readArena, withProjector } from './projector.ts';
import { eventsOf, playRound } from './round.ts';
import { type Frame, writeSheet } from './sheet.ts';

const USAGE = `Usage: node tools/filmstrip/main.ts ARENA_FOLDER [OUT_FOLDER] [options]
Without OUT_FOLDER it lists the round's events, and draws nothing.
  --fighters A,B   --seed N   --level LEVEL   who plays, and how
  --frames N       how many frames show the whole round; 0 for none
  --around WHEN    a dense strip round a tick, or round the first of an event. May be repeated
  --flyover N      a strip of the flyover, in so many frames
  --layers A,B     debug layers to draw
  --step N         ticks between a strip's frames
  --strip N        frames in a strip
  --width N        pixels across a frame`;

const SHEET_WIDTH = 1440;
const ROWS = 4;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    fighters: { type: 'string', default: 'boxer,kicker' },
    seed: { type: 'string', default: '1' },
    level: { type: 'string', default: 'veteran' },
    frames: { type: 'string', default: '36' },
    around: { type: 'string', multiple: true, default: [] },
    flyover: { type: 'string', default: '0' },
    layers: { type: 'string', default: '' },
    step: { type: 'string', default: '3' },
    strip: { type: 'string', default: '12' },
    width: { type: 'string', default: '480' },
  },
});

function whole(
  name: 'seed' | 'flyover' | 'frames' | 'step' | 'strip' | 'width',
  least: number,
): number {
  const value = Number(values[name]);
  if (Number.isInteger(value) && value >= least) return value;
  throw new Error(`--${name} takes a whole number from ${least} up, not "${values[name]}"`);
}

/** Each strip's name and ticks. */
function planStrips(lastTick: number, events: Map<string, number[]>): [string, number[]][] {
  const [frames, step, length] = [whole('frames', 0), whole('step', 1), whole('strip', 1)];
  const spaced = (count: number, from: number, apart: number): number[] =>
    Array.from({ length: count }, (_, index) => Math.round(from + index * apart));
  const dense = values.around.map((when): [string, number[]] => {
    const tick = /^\d+$/.test(when) ? Number(when) : events.get(when)?.[0];
    if (tick === undefined || tick > lastTick) {
      throw new Error(`"${when}" is not in this round. Leave out OUT_FOLDER to list what is.`);
    }
    return [when, spaced(length, tick - step * Math.floor(length / 6), step)];
  });
  const stops = whole('flyover', 0);
  const flyover = spaced(stops, 0, FLYOVER_TICKS / Math.max(stops - 1, 1));
  return [
    ['flyover', flyover],
    ['round', spaced(frames, lastTick / frames, lastTick / frames)],
    ...dense,
  ];
}

async function main(): Promise<void> {
  const [folder, out] = positionals;
  const [first, second] = values.fighters.split(',');
  if (!folder || !first || !second) throw new Error(USAGE);
  const level = CPU_LEVELS.find((it) => it === values.level);
  if (!level) throw new Error(`--level takes one of: ${CPU_LEVELS.join(', ')}`);
  const debugLayers = values.layers
    .split(',')
    .filter(Boolean)
    .map((name) => {
      const layer = DEBUG_LAYERS.find((it) => it === name);
      if (!layer) throw new Error(`--layers takes some of: ${DEBUG_LAYERS.join(', ')}`);
      return layer;
    });
  const arena = await readArena(folder);
  const fighters: [string, string] = [first, second];
  const setup = { fighters, play: arena.play, roundsToWin: 1, roundSeconds: 60 };
  const snapshots = playRound(setup, level, whole('seed', 0));
  const events = eventsOf(snapshots);
  if (!out) {
    for (const [name, ticks] of events) console.log(name.padEnd(28), ticks.join(' '));
    return;
  }

  const strips = planStrips(snapshots.length - 1, events);
  const width = whole('width', 64);
  const columns = Math.max(Math.floor(SHEET_WIDTH / width), 1);
  const layout = { width, height: Math.round((width * 9) / 16), columns };
  await mkdir(out, { recursive: true });
  await withProjector({ folder, arena, fighters, ...layout }, async (page) => {
    await page.evaluate((it) => window.view.configure(it), { debugLayers, names: fighters });
    for (const [name, ticks] of strips) {
      const isFlyover = name === 'flyover';
      const waiting = ticks.flatMap((tick) => {
        const snapshot = snapshots[isFlyover ? 0 : tick];
        return snapshot ? { ...snapshot, tick } : [];
      });
      for (let sheet = 1; waiting.length > 0; sheet++) {
        const frames: Frame[] = [];
        for (const snapshot of waiting.splice(0, columns * ROWS)) {
          frames.push({ snapshot, png: await photograph(page, snapshot, isFlyover) });
        }
        const file = join(out, `${name}-${sheet}.png`);
        await writeSheet(file, frames, layout);
        console.log(file);
      }
    }
  });
}

await main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});

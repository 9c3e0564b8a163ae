/**
 * What a frame costs, in a flat of a million splats and in one room, beside plain Spark. `input` is the
 * folder of the arena that is the one room. docs/benchmarks.md says what each figure measures.
 */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, chromium, type Page } from '@playwright/test';
import sharp from 'sharp';
import { type ArenaManifest, filesOf } from '#contracts/arena.ts';
import { percentile } from '#game/client/benchmark/verdict.ts';
import { PASSES } from '#game/view/culling/culler.ts';
import { launchOptions } from '../browser/support/launch.ts';
import { servePage } from '../view/support/serve.ts';
import { buildFlat, type Camera, camerasIn, readArena } from './support/flat.ts';

const FRAMES = 3600;
const CAMERAS = 12;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const capital = (word: string): string => word[0].toUpperCase() + word.slice(1);

async function open(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  page.on('pageerror', console.error);
  await page.goto(url);
  return page;
}

const ask = (page: Page, name: string, ...given: unknown[]) =>
  page.evaluate(([method, words]) => window.bench[method](...words), [name, given]);

async function psnrOf(pages: Page[]): Promise<number> {
  const [ours, plain] = await Promise.all(
    pages.map(async (page) =>
      sharp(await page.screenshot())
        .removeAlpha()
        .raw()
        .toBuffer(),
    ),
  );
  const error =
    ours.reduce((total, value, at) => total + (value - plain[at]) ** 2, 0) / ours.length;
  return 10 * Math.log10(255 ** 2 / Math.max(error, 1e-3));
}

/** The two take turns, camera by camera. Plain Spark knows nothing of unfilmed sides, so none fades. */
async function compare(
  browser: Browser,
  url: string,
  { play, look, version }: ArenaManifest,
  cameras: Camera[],
) {
  const pages = [await open(browser, url), await open(browser, url)];
  await ask(pages[0], 'load', { version, play, look: { ...look, coverage: null } });
  await ask(pages[1], 'loadPlain', `/${look.splats.file}`, look.light.backdrop);
  await ask(pages[1], 'plain', cameras.at(-1));
  const frames = [];
  for (const camera of cameras) {
    const ours = await ask(pages[0], 'ours', camera, play.fighterScale);
    const plain = await ask(pages[1], 'plain', camera);
    frames.push({ ...ours, plainMs: plain.ms, psnr: await psnrOf(pages) });
  }
  for (const page of pages) await page.close();
  const mean = (of: (frame) => number): number => sum(frames.map(of)) / frames.length;
  const culledBy = (pass: number) => mean(({ tally }) => tally.splats[pass] / sum(tally.splats));
  return {
    frameMs: mean(({ ms }) => ms),
    plainSparkFrameMs: mean(({ plainMs }) => plainMs),
    ratioToPlainSpark: mean(({ ms }) => ms) / mean(({ plainMs }) => plainMs),
    culledPsnr: Math.min(...frames.map(({ psnr }) => psnr)),
    ...Object.fromEntries(PASSES.map((name, pass) => [`${name}CulledShare`, culledBy(pass)])),
  };
}

async function allocatedPerFrame(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  const collected = {
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  };
  await session.send('HeapProfiler.startSampling', { samplingInterval: 8192, ...collected });
  await ask(page, 'rehearse', FRAMES, true);
  const bytesIn = (node): number => node.selfSize + sum(node.children.map(bytesIn));
  return bytesIn((await session.send('HeapProfiler.stopSampling')).profile.head) / FRAMES;
}

async function play(browser: Browser, url: string, arena: ArenaManifest) {
  const page = await open(browser, url);
  const loading = await ask(page, 'load', arena);
  const framesMs = await ask(page, 'rehearse', FRAMES);
  const warmMs = await ask(page, 'rehearse', FRAMES);
  const stages = Object.entries<number>(await ask(page, 'stages', FRAMES));
  const bytes = await allocatedPerFrame(page);
  const { calls, instances } = await ask(page, 'drawCalls', FRAMES);
  await page.close();
  return {
    loadSeconds: loading.seconds,
    longestLoadTaskMs: loading.longest,
    scriptP50Ms: percentile(framesMs, 0.5),
    scriptP99Ms: percentile(framesMs, 0.99),
    scriptWarmP99Ms: percentile(warmMs, 0.99),
    ...Object.fromEntries(stages.map(([name, ms]) => [`${name.replace('frame: ', '')}MeanMs`, ms])),
    allocatedKbPerFrame: bytes / 1000,
    drawCalls: calls,
    drawCallsUninstanced: instances,
    drawCallsSavedShare: 1 - calls / instances,
  };
}

export async function run(input = 'public/arenas/dorm'): Promise<Record<string, number>> {
  const scratch = mkdtempSync(join(tmpdir(), 'splat-fighter-'));
  const flat = buildFlat(scratch);
  rmSync(scratch, { recursive: true });
  const room = readArena(input);
  const files = filesOf(room.look).map((file) => [`/${file}`, readFileSync(join(input, file))]);
  const page = join(import.meta.dirname, 'support/frame-page.ts');
  const site = await servePage(page, { '/flat.ply': flat.ply, ...Object.fromEntries(files) });
  try {
    await using browser = await chromium.launch(launchOptions);
    const played = await play(browser, site.url, flat.arena);
    const inFlat = await compare(browser, site.url, flat.arena, flat.cameras);
    const inRoom = await compare(browser, site.url, room, camerasIn(room, CAMERAS));
    const oneRoom = Object.entries(inRoom).map(([name, value]) => [
      `oneRoom${capital(name)}`,
      value,
    ]);
    return {
      plyMegabytes: flat.ply.length / 1e6,
      ...played,
      ...inFlat,
      ...Object.fromEntries(oneRoom),
    };
  } finally {
    site.close();
  }
}

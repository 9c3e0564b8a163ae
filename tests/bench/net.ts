/** Rollback on simulated lines and clocks, in whole fights in the furnished built-in arenas. */
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { Random } from '#game/cpu/random.ts';
import { fidget, Session, TICK_MS, tally } from '../net/support/session.ts';

const MATCHES = 1000;
const USUAL_MATCHES = 100;
const WORST = { roundTripMs: 250, jitterMs: 40, loss: 0.1, duplicates: 0.02, drift: 0.005 };
const USUAL = { roundTripMs: 150, jitterMs: 20, loss: 0.05, drift: 0.005 };
const SCREENS_MS = [1000 / 30, 1000 / 60, 1000 / 60, 1000 / 144];

/** Every fourth is on the worst line, and the rest anywhere up to it. */
function conditionsOf(seed: number) {
  const random = new Random(seed + 1);
  const share = () => (seed % 4 === 0 ? 1 : random.below(1001) / 1000);
  const line = Object.fromEntries(
    Object.entries(WORST).map(([name, most]) => [name, most * share()]),
  );
  return {
    ...line,
    drift: line.drift * (random.below(2) ? 1 : -1),
    lateTicks: random.below(21) - 10,
    frameMs: [SCREENS_MS[random.below(4)], SCREENS_MS[random.below(4)]],
  };
}

async function playAll(jobs: object[]) {
  const results = [];
  const work = async () => {
    const worker = new Worker(new URL('support/net-worker.ts', import.meta.url));
    for (let job = jobs.pop(); job; job = jobs.pop()) {
      worker.postMessage(job);
      results.push(...(await once(worker, 'message')));
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return results;
}

/** The worst difference of the two mean depths, over the two seconds that follow the first ten. */
function imbalance(syncs: boolean): number {
  let worst = 0;
  for (const line of [{ roundTripMs: 60 }, USUAL, { ...USUAL, drift: -0.005 }, WORST]) {
    for (let lateTicks = 3; lateTicks <= 10; lateTicks++) {
      const conditions = { ...line, lateTicks };
      const session = new Session(
        [tally(), tally()],
        [fidget(1), fidget(2)],
        conditions,
        lateTicks,
      );
      session.run(11 * TICK_MS);
      if (!syncs)
        for (const { sync } of session.peers) Object.defineProperty(sync, 'speed', { value: 1 });
      session.run(10_000 - session.now);
      let [difference, frames] = [0, 0];
      session.run(2000, () => {
        const [first, second] = session.peers.map(({ rollback }) => Math.max(rollback.depth, 0));
        difference += first - second;
        frames++;
        return false;
      });
      worst = Math.max(worst, Math.abs(difference / frames));
    }
  }
  return worst;
}

export async function run() {
  const jobs = (count, of) =>
    Array.from({ length: count }, (_, seed) => ({ seed, conditions: of(seed) }));
  const mixed = await playAll(jobs(MATCHES, conditionsOf));
  const usual = await playAll(jobs(USUAL_MATCHES, (seed) => ({ ...USUAL, lateTicks: seed % 6 })));
  const all = [...mixed, ...usual];
  const total = (results, name) => results.reduce((sum, it) => sum + Number(it[name]), 0);
  const stalledShare = (results) =>
    total(results, 'stalled') / (total(results, 'stalled') + total(results, 'ticks'));
  return {
    matches: all.length,
    matchesThatMovedProps: total(all, 'usedProps'),
    desyncs: total(all, 'isDesynced'),
    resultsUnlikeOfflineReplay: total(all, 'differs'),
    stalledShare: stalledShare(usual),
    stalledShareOnAllLines: stalledShare(mixed),
    replayedTicksPerTick: total(usual, 'replayed') / total(usual, 'ticks'),
    rollbackImbalanceTicks: imbalance(true),
    imbalanceWithoutTimeSync: imbalance(false),
    bytesPerSecond: Math.max(...all.map((it) => it.bytesPerSecond)),
  };
}

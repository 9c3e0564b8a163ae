/** The service's figures, in Prometheus's format. */
import { hash, timingSafeEqual } from 'node:crypto';
import { Gauge, Registry, register } from 'prom-client';
import { jobStatus } from '#contracts/job.ts';
import { GPU_QUEUE, RECONSTRUCTION_QUEUE } from '#contracts/reconstruction.ts';
import type { Backend } from '../backend.ts';
import { unfinished } from '../jobs/status.ts';
import { liveWorkers } from '../jobs/workers.ts';

const LANES = { cpu: RECONSTRUCTION_QUEUE, gpu: GPU_QUEUE } as const;

/** There is no such key unless the operator has set one. */
export function hasMetricsKey(request: Request): boolean {
  const key = process.env.SPLAT_FIGHTER_METRICS_TOKEN;
  const digest = (text: string) => hash('sha256', text, 'buffer');
  const given = request.headers.get('Authorization') ?? '';
  return Boolean(key) && timingSafeEqual(digest(given), digest(`Bearer ${key}`));
}

/** Requests, memory and streams are this web server's. The rest is the same from each. */
export async function metricsText(backend: Backend, streams: number): Promise<string> {
  const { db, blobs } = backend;
  const now = new Registry();
  const gauge = (name: string, help: string, labelNames: string[] = []) =>
    new Gauge({ name: `splat_fighter_${name}`, help, labelNames, registers: [now] });

  const jobs = gauge('jobs', 'Jobs by their status.', ['status']);
  const counts = await db.job.groupBy({ by: 'status', _count: true, _sum: { bytes: true } });
  for (const status of jobStatus.options) {
    jobs.set({ status }, counts.find((row) => row.status === status)?._count ?? 0);
  }
  const waiting = gauge('jobs_waiting', 'Jobs that wait for a worker.', ['lane']);
  const workers = gauge('workers', 'Live Python workers.', ['lane']);
  const live = await liveWorkers(backend);
  for (const lane of ['cpu', 'gpu'] as const) {
    const where = { lane, waitingSince: { not: null }, ...unfinished };
    waiting.set({ lane }, await db.job.count({ where }));
    workers.set({ lane }, live.filter(({ queues }) => queues.includes(LANES[lane])).length);
  }
  const stored = counts.reduce((sum, row) => sum + Number(row._sum.bytes ?? 0), 0);
  gauge('stored_bytes', 'All uploads, arenas and fighters.').set(stored);
  gauge('free_bytes', 'On this machine’s disk.').set(await blobs.freeBytes());
  gauge('progress_streams', 'Open at this web server.').set(streams);
  return Registry.merge([register, now]).metrics();
}

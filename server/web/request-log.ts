/** A line and a timing for each request. Neither holds an address, a query, an id or a token. */
import type { RequestListener } from 'node:http';
import { collectDefaultMetrics, Histogram } from 'prom-client';
import { log } from '../log.ts';

/** What follows these opens a door. So does an id, for an unlisted arena. */
const AFTER_SECRET = /^(\/(?:j|setup|reset|invite|phone|api\/passes|api\/guests))\/[^/]+/;
const ID = /\/[^/]{20,}/g;
const LONGEST_PATH = 120;
const AREAS = /^\/(api\/(arenas|fighters|jobs|uploads|auth|guests|health)|_next|arenas|admin)\b/;

export function maskedPath(url: string): string {
  const [path = ''] = url.split('?');
  return path.replace(AFTER_SECRET, '$1/*').replace(ID, '/*').slice(0, LONGEST_PATH);
}

export function logged(next: RequestListener): RequestListener {
  collectDefaultMetrics();
  const seconds = new Histogram({
    name: 'splat_fighter_requests_seconds',
    help: 'From a request’s arrival to the end of its answer.',
    labelNames: ['area', 'status'],
    buckets: [0.01, 0.05, 0.2, 1, 5, 30],
  });
  return (request, response) => {
    const began = performance.now();
    const path = maskedPath(request.url ?? '');
    response.once('close', () => {
      const ms = Math.round(performance.now() - began);
      const { statusCode: status } = response;
      const area = AREAS.exec(path)?.[1] ?? 'other';
      seconds.observe({ area, status }, ms / 1000);
      const isRoutine = status < 400 && (area === '_next' || area === 'api/health');
      const level = status >= 500 ? 'error' : isRoutine ? 'debug' : 'info';
      log[level]({ method: request.method, path, status, ms }, 'request');
    });
    next(request, response);
  };
}

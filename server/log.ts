/** One JSON object a line, on standard output. Nothing that opens a door is ever put in one. */
import { pino } from 'pino';

export const log = pino(
  {
    level: process.env.SPLAT_FIGHTER_LOG_LEVEL || 'info',
    base: { name: process.env.SPLAT_FIGHTER_SERVICE },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
  },
  process.stdout,
);

/** At any log level, for the supervisor, which waits for it. */
export function announceReady(facts: object = {}): void {
  log.child({}, { level: 'info' }).info(facts, 'ready');
}

/** A line that cannot be written, as on a full disk, is dropped. Unheard, its error would be fatal. */
export function outliveTheLog(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
}

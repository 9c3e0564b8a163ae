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

/** Progress on standard error: one line rewritten on a terminal, a line now and then in a log. */

const LOG_EVERY_MS = 10_000;
const CLEAR_LINE = '\r\x1b[2K';

/** @type {Map<object, string>} */
const statuses = new Map();
let loggedAt = 0;

function redraw() {
  if (!process.stderr.isTTY) return;
  const width = (process.stderr.columns || 80) - 1;
  process.stderr.write(CLEAR_LINE + ([...statuses.values()].at(-1) ?? '').slice(0, width));
}

/**
 * Shows what `owner` is doing, or with `null` that it has ended.
 * @param {object} owner
 * @param {string | null} text
 */
export function showStatus(owner, text) {
  const isNew = !statuses.has(owner);
  if (text === null) statuses.delete(owner);
  else statuses.set(owner, text);
  redraw();
  if (text !== null && !process.stderr.isTTY && (isNew || Date.now() - loggedAt > LOG_EVERY_MS)) {
    loggedAt = Date.now();
    console.error(text);
  }
}

/**
 * Prints a line that stays.
 * @param {string} line
 * @param {NodeJS.WriteStream} stream
 */
export function say(line, stream = process.stdout) {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  stream.write(`${line}\n`);
  redraw();
}

/**
 * Shows a label and a running clock while `work` goes on.
 * @template T
 * @param {string} label
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function step(label, work) {
  const began = Date.now();
  const seconds = () => Math.round((Date.now() - began) / 1000);
  const clock = setInterval(() => showStatus(clock, `… ${label} (${seconds()} s)`), 1000);
  showStatus(clock, `… ${label}`);
  try {
    const result = await work();
    say(`✓ ${label} (${seconds()} s)`, process.stderr);
    return result;
  } finally {
    clearInterval(clock);
    showStatus(clock, null);
  }
}

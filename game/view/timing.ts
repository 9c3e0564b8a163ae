/** The stages of a frame, as User Timing measures for the browser's profiler. Off, it does nothing. */

/** The profiler records measures as they are made, so the page need not keep them. */
const KEPT_MEASURES = 20_000;

let isOn = false;
let since = 0;
let made = 0;

export function timeStages(wanted: boolean): void {
  isOn = wanted;
}

/** The next stage begins now. */
export function startLaps(): void {
  if (isOn) since = performance.now();
}

/** A stage has ended, and the next begins. */
export function lap(stage: string): void {
  if (!isOn) return;
  if (++made % KEPT_MEASURES === 0) performance.clearMeasures();
  performance.measure(`frame: ${stage}`, { start: since });
  since = performance.now();
}

/** What components may use to show a replay. */
export { type Film, titleOf } from '#game/replay/film.ts';
export { assertReplaySize, readFilm, writeFilm } from '#game/replay/film-file.ts';
export { heldUpTo, type Marks, marksOf } from '#game/replay/marks.ts';
export { canBeReplayed } from '#game/replay/verify.ts';
export { fileOf } from './recorder.ts';
export { cornersIn, sceneryFor } from './scenery.ts';
export { takeoverOf } from './takeover.ts';
export { Viewer, type ViewerState } from './viewer.ts';

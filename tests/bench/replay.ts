/** The size of three minutes between two CPUs and of the bot's laps, and the time to open and to seek. */

import { Playhead } from '#game/client/replay/playhead.ts';
import { ByteWriter } from '#game/replay/bytes.ts';
import { deflated } from '#game/replay/envelope.ts';
import { readFilm, writeFilm, writeInputs } from '#game/replay/film-file.ts';
import { TICKS_A_FRAME, writeGhost } from '#game/replay/ghost.ts';
import { FRAME_BYTES } from '#game/replay/ghost-frame.ts';
import { verifyReplay } from '#game/replay/verify.ts';
import { filmedMatch } from '../fight/support/films.ts';
import { longRun, playOf, started } from '../trial/support/runs.ts';

const TICKS = 3 * 60 * 60;
const SEEKS = 200;

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function run(): Promise<Record<string, number>> {
  const { film, snapshots } = await filmedMatch({
    ticks: TICKS,
    roundsToWin: 9,
    level: 'champion',
  });
  const file = await writeFilm(film);
  const inputs = new ByteWriter();
  writeInputs(inputs, film.log.inputs);
  const playhead = new Playhead((await readFilm(file)).track, () => 0);
  const seeksMs = [];
  // A stride that shares no factor with the length leaps all over the match.
  for (let seek = 1; seek <= SEEKS; seek++)
    seeksMs.push(await timed(() => playhead.seek((seek * 6673) % TICKS)));
  const { config, inputs: held } = longRun(playOf('dojo'), TICKS);
  const trial = started(config);
  for (const input of held) trial.play([input]);
  const ghost = trial.toGhost({ course: '', fighter: 'boxer' });
  const frames = ghost.frames.slice(0, TICKS / TICKS_A_FRAME);
  return {
    ticks: film.log.ticks,
    inputBytes: (await deflated(inputs.bytes)).length,
    replayBytes: file.length,
    snapshotsAsDeflatedJsonBytes: (
      await deflated(new TextEncoder().encode(JSON.stringify(snapshots)))
    ).length,
    ghostBytes: (await writeGhost({ ...ghost, frames })).length,
    rawGhostBytes: frames.length * FRAME_BYTES,
    openMs: await timed(() => readFilm(file)),
    seekMs: Math.max(...seeksMs),
    playAgainFromTheStartMs: await timed(() => verifyReplay(film.log)),
  };
}

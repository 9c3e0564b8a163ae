/** What an engine makes of input logs. The same code runs in Node and in each browser. */
import { parseReplay } from '#game/replay/file.ts';
import { verifyReplay } from '#game/replay/verify.ts';
import { checksum, pack } from '#game/sim/pack.ts';

/** Starts the line on which a page answers. */
export const ANSWER = 'Report: ';

/** The verdict, and a running checksum of every tick at each second, to show where engines part. */
function play(log: string) {
  const replay = parseReplay(log);
  const checksums: number[] = [];
  let running: number | undefined;
  const { outcome } = verifyReplay(replay, undefined, (state) => {
    running = checksum(pack(state), running);
    if (state.tick % 60 === 0 || state.tick === replay.ticks) checksums.push(running);
  });
  return { outcome, checksums };
}

export function reportOn(logs: Record<string, string>) {
  return Object.fromEntries(Object.entries(logs).map(([name, log]) => [name, play(log)]));
}

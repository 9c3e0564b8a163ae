/** Replay files. docs/replays.md has their layout. */
import { describeBytes } from '#contracts/bytes.ts';
import { type InputRuns, REPLAY_VERSION, type Replay } from '#contracts/replay.ts';
import {
  LARGEST_REPLAY_BYTES,
  REPLAY_FILE_VERSION,
  type ReplayHead,
  replayHead,
} from '#contracts/replay-file.ts';
import { ROSTER } from '#game/content/roster.ts';
import { ByteReader, ByteWriter } from './bytes.ts';
import { type Bytes, headIn, isOfFormat, sealed, unsealed } from './envelope.ts';
import { newerReplay, ReplayError } from './error.ts';
import { parseReplay } from './file.ts';
import { develop, type Film } from './film.ts';
import { Track } from './track.ts';
import { canBeReplayed } from './verify.ts';

export const REPLAY_FORMAT = { magic: 'SFRP', version: REPLAY_FILE_VERSION, noun: 'replay' };

export function writeInputs(writer: ByteWriter, inputs: Replay['inputs']): void {
  for (const runs of inputs) {
    writer.block(Uint8Array.from(runs, ([input]) => input));
    for (const [, ticks] of runs) writer.number(ticks);
  }
}

function readRuns(reader: ByteReader, ticks: number): InputRuns {
  let left = ticks;
  const runs = Array.from(reader.block(), (input): [number, number] => {
    const length = reader.number(1, left);
    left -= length;
    return [input, length];
  });
  if (left !== 0) throw reader.fault('they do not add up to the number of ticks');
  return runs;
}

export function bodyOf({ log, billing, track, missedPunishes }: Film): Bytes {
  const { version, inputs, ...facts } = log;
  const head: ReplayHead = {
    ...facts,
    billing,
    missedPunishes: [...missedPunishes],
    names: track.names,
  };
  const writer = new ByteWriter();
  writer.block(new TextEncoder().encode(JSON.stringify(head)));
  writeInputs(writer, inputs);
  track.write(writer);
  return writer.bytes;
}

export const writeFilm = (film: Film): Promise<Bytes> => sealed(bodyOf(film), REPLAY_FORMAT);

/** A bare input log has no track, so it can be watched only while its rules last. */
function filmOfLog(text: string): Promise<Film> {
  const log = parseReplay(text);
  if (!canBeReplayed(log)) {
    throw new ReplayError(
      'This file holds only the inputs of a match, and the rules have changed since.',
    );
  }
  return develop(log, { playedAt: 0, players: ['P1', 'P2'], skins: [null, null], arena: null });
}

export function assertReplaySize(bytes: number): void {
  if (bytes <= LARGEST_REPLAY_BYTES) return;
  throw new ReplayError(
    `This file is too large for a replay, which has at most ${describeBytes(LARGEST_REPLAY_BYTES)}.`,
  );
}

/** Rejects with a `ReplayError`. */
export async function readFilm(file: Bytes, { refusesLogs = false } = {}): Promise<Film> {
  assertReplaySize(file.length);
  if (!refusesLogs && !isOfFormat(file, REPLAY_FORMAT)) {
    return filmOfLog(new TextDecoder().decode(file));
  }
  const reader = new ByteReader(await unsealed(file, REPLAY_FORMAT), 'inputs or track');
  const head = headIn(reader.block(), replayHead, REPLAY_FORMAT);
  const { billing, missedPunishes, names, ...facts } = head;
  if (!facts.setup.fighters.every((id) => ROSTER.some((it) => it.id === id))) throw newerReplay();
  const inputs: Replay['inputs'] = [readRuns(reader, facts.ticks), readRuns(reader, facts.ticks)];
  const track = new Track(facts.setup.play.props?.length ?? 0, names).read(reader, facts.ticks);
  return { log: { version: REPLAY_VERSION, ...facts, inputs }, billing, track, missedPunishes };
}

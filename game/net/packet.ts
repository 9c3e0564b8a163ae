/** The one kind of packet that peers exchange. docs/netcode.md has its layout. */
import { type Input, NO_INPUT } from './pure-game.ts';

export interface Packet {
  /** Tells this match's packets from stragglers of the last. One byte. */
  readonly match: number;
  /** These two count packets, and wrap at 16 bits. `echo` is the newest that the sender has. */
  readonly sequence: number;
  readonly echo: number;
  /** Milliseconds since that one came, or `NO_ECHO`. */
  readonly heldMs: number;
  /** The sender's smoothed prediction depth, in ticks. */
  readonly depth: number;
  /** How many of the receiver's inputs the sender has. */
  readonly acknowledged: number;
  /** All the sender's inputs that are not acknowledged, from this tick on. */
  readonly first: number;
  readonly inputs: readonly Input[];
  readonly proof: Proof | null;
}

/** The checksum of a confirmed tick. */
export interface Proof {
  readonly tick: number;
  readonly checksum: number;
}

export const NO_ECHO = 255;
/** Twice what one peer can be ahead of the other, and some. */
export const MOST_INPUTS = 64;

const HEADER_BYTES = 14;
const PROOF_BYTES = 7;
const DEPTH_STEPS = 6;
export const LARGEST_PACKET = HEADER_BYTES + MOST_INPUTS / 8 + MOST_INPUTS + PROOF_BYTES;

export function writePacket(packet: Packet): Uint8Array {
  const bytes: number[] = [];
  const put = (width: number, value: number): void => {
    for (let byte = 0; byte < width; byte++) bytes.push((value >>> (8 * byte)) & 0xff);
  };
  put(1, packet.match);
  put(2, packet.sequence);
  put(2, packet.echo);
  put(1, packet.heldMs);
  put(1, Math.max(-128, Math.min(127, Math.round(packet.depth * DEPTH_STEPS))));
  put(3, packet.acknowledged);
  put(3, packet.first);
  put(1, packet.inputs.length);

  // Inputs are mostly held, so each eight have a bit apiece, and then only those that changed.
  let [flagsAt, last] = [0, NO_INPUT];
  packet.inputs.forEach((input, index) => {
    if (index % 8 === 0) flagsAt = bytes.push(0) - 1;
    if (input === last) return;
    bytes[flagsAt] = (bytes[flagsAt] as number) | (1 << (index % 8));
    bytes.push(input);
    last = input;
  });
  if (packet.proof) {
    put(3, packet.proof.tick);
    put(4, packet.proof.checksum);
  }
  return Uint8Array.from(bytes);
}

export function parsePacket(bytes: Uint8Array): Packet | 'oversized' | 'malformed' {
  if (bytes.length > LARGEST_PACKET) return 'oversized';
  let at = 0;
  const take = (width: number): number => {
    let value = 0;
    for (let byte = 0; byte < width; byte++) value += (bytes[at++] ?? 0) * 2 ** (8 * byte);
    return value;
  };
  const [match, sequence, echo, heldMs] = [take(1), take(2), take(2), take(1)];
  const depth = ((take(1) << 24) >> 24) / DEPTH_STEPS;
  const [acknowledged, first, count] = [take(3), take(3), take(1)];
  if (count > MOST_INPUTS) return 'malformed';

  const inputs: Input[] = [];
  for (let index = 0, flags = 0; index < count; index++) {
    if (index % 8 === 0) flags = take(1);
    inputs.push((flags >> (index % 8)) & 1 ? take(1) : (inputs.at(-1) ?? NO_INPUT));
  }
  const proof = at < bytes.length ? { tick: take(3), checksum: take(4) } : null;
  if (at !== bytes.length) return 'malformed';
  return { match, sequence, echo, heldMs, depth, acknowledged, first, inputs, proof };
}

/** One end of a match over a line. It is told the time, and handed the bytes. */
import { LineMeter } from './line-meter.ts';
import { MOST_INPUTS, type Packet, type Proof, parsePacket, writePacket } from './packet.ts';
import type { Input, Player, PureGame } from './pure-game.ts';
import { LONGEST_INPUT_DELAY, PREDICTION_WINDOW, Rollback } from './rollback.ts';
import { TimeSync } from './time-sync.ts';

/** One packet in this many carries a checksum. */
const PROOF_INTERVAL = 6;
/** After a slow frame these are made up, since the other side played them. The rest is dropped. */
const MOST_TICKS_AT_ONCE = 8;

export type DropReason = 'malformed' | 'oversized' | 'duplicate' | 'future' | 'foreign';

export interface Desync {
  readonly tick: number;
  readonly own: number;
  /** Null when this side disagrees with itself: see `Rollback.impureAt`. */
  readonly remote: number | null;
}

export interface PeerOptions {
  readonly player: Player;
  /** The same on both sides, and not the last match's. */
  readonly match: number;
  readonly delay?: number;
  /** What this player holds in the tick that ends at `time`. */
  input(time: number): Input;
  send(packet: Uint8Array): void;
}

export class Peer<State> {
  readonly rollback: Rollback<State>;
  readonly line = new LineMeter();
  readonly sync = new TimeSync();
  readonly dropped: Record<DropReason, number> = {
    malformed: 0,
    oversized: 0,
    duplicate: 0,
    future: 0,
    foreign: 0,
  };
  /** Ticks of wall-clock time that were spent waiting for the other side. */
  stalled = 0;
  desync: Desync | null = null;
  /** When the other side was last heard, or else when this one began. */
  heardAt: number;
  readonly #options: PeerOptions;
  readonly #tickMs: number;
  #dueAt: number;
  #acknowledged = 0;
  /** The other's checksum for a tick that this side has yet to confirm. */
  #proof: Proof | null = null;

  /** Times are milliseconds on any one clock. */
  constructor(game: PureGame<State>, options: PeerOptions, now: number) {
    this.rollback = new Rollback(game, options.player, options.delay);
    this.#options = options;
    this.#tickMs = 1000 / game.ticksPerSecond;
    this.heardAt = now;
    // Half a tick on, so that the frames of a screen with the game's rate don't fall on the edge.
    this.#dueAt = now + this.#tickMs / 2;
  }

  receive(bytes: Uint8Array, now: number): void {
    const packet = parsePacket(bytes);
    const fault = typeof packet === 'string' ? packet : this.#take(packet, now);
    if (fault) this.dropped[fault]++;
  }

  /** Call it at any rate, also after the end: the other side may still lack the last inputs. */
  update(now: number): void {
    const { rollback } = this;
    // Also with a full window, or the correction that frees it would never be played.
    rollback.settle();
    const isDue = this.#dueAt <= now;
    this.#dueAt = Math.max(this.#dueAt, now - (MOST_TICKS_AT_ONCE - 1) * this.#tickMs);
    for (; this.#dueAt <= now; this.#dueAt += this.#tickMs / this.sync.speed) {
      if (rollback.confirmed.isOver || this.desync) continue;
      if (rollback.isWindowFull) {
        this.stalled++;
        continue;
      }
      rollback.advance(this.#options.input(this.#dueAt + this.#tickMs));
      this.sync.sample(rollback.depth);
    }
    this.#compare();
    if (isDue) this.#send(now);
  }

  #take(packet: Packet, now: number): DropReason | null {
    if (packet.match !== this.#options.match % 256) return 'foreign';
    if (this.#isFromTheFuture(packet)) return 'future';
    const order = this.line.note(packet, now);
    if (order === 'duplicate') return order;
    if (order === 'newest') this.sync.remoteDepth = packet.depth;
    this.heardAt = now;
    this.#acknowledged = Math.max(this.#acknowledged, packet.acknowledged);
    this.#proof ??= packet.proof;
    this.rollback.hear(packet.first, packet.inputs);
    return null;
  }

  /** No honest peer can know, or have played, more than this side's inputs allow. */
  #isFromTheFuture({ acknowledged, first, inputs, proof }: Packet): boolean {
    const { own, remote } = this.rollback;
    return (
      acknowledged > own.length ||
      first > remote.length ||
      first + inputs.length > acknowledged + PREDICTION_WINDOW + LONGEST_INPUT_DELAY ||
      (proof?.tick ?? 0) > Math.min(acknowledged, first + inputs.length)
    );
  }

  #compare(): void {
    const { confirmed, impureAt } = this.rollback;
    if (impureAt !== null) {
      this.desync ??= { tick: impureAt, own: confirmed.checksum, remote: null };
    }
    const own = this.#proof && confirmed.checksums[this.#proof.tick];
    if (!this.#proof || typeof own !== 'number') return;
    const { tick, checksum: remote } = this.#proof;
    if (own !== remote) this.desync ??= { tick, own, remote };
    this.#proof = null;
  }

  #send(now: number): void {
    const { own, remote, confirmed } = this.rollback;
    const stamp = this.line.stamp(now);
    const proves = stamp.sequence % PROOF_INTERVAL === 0;
    const first = this.#acknowledged;
    this.#options.send(
      writePacket({
        ...stamp,
        match: this.#options.match,
        depth: this.sync.depth,
        acknowledged: remote.length,
        first,
        inputs: own.slice(first, first + MOST_INPUTS),
        proof: proves ? { tick: confirmed.tick, checksum: confirmed.checksum } : null,
      }),
    );
  }
}

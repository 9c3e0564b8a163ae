/** Numbers the packets, and learns from the numbers how the line is: its ping and its losses. */
import { NO_ECHO, type Packet } from './packet.ts';
import { Ring } from './ring.ts';

const SEQUENCES = 0x10000;
const REMEMBERED = 256;
const PING_SMOOTHING = 0.05;
/** Loss is counted over this many packets at a time. */
const LOSS_SPAN = 120;

type Stamp = Pick<Packet, 'sequence' | 'echo' | 'heldMs'>;

export class LineMeter {
  /** The round trip, in milliseconds. */
  ping: number | null = null;
  /** The share of the other's packets that did not come. */
  loss = 0;
  #sent = 0;
  readonly #sentAt = new Ring<number>(REMEMBERED);
  readonly #heard = new Ring<true>(REMEMBERED);
  #newest: { readonly sequence: number; readonly time: number } | null = null;
  #span = { sent: 0, heard: 0 };

  /** For a packet that leaves now. */
  stamp(now: number): Stamp {
    const sequence = this.#sent++ % SEQUENCES;
    this.#sentAt.set(sequence, now);
    const held = this.#newest ? Math.round(Math.max(now - this.#newest.time, 0)) : NO_ECHO;
    return { sequence, echo: this.#newest?.sequence ?? 0, heldMs: Math.min(held, NO_ECHO) };
  }

  /** A `late` one was overtaken on its way. */
  note({ sequence, echo, heldMs }: Stamp, now: number): 'newest' | 'late' | 'duplicate' {
    if (this.#heard.find(sequence)) return 'duplicate';
    this.#heard.set(sequence, true);
    this.#span.heard++;
    const ahead = this.#newest ? (sequence - this.#newest.sequence + SEQUENCES) % SEQUENCES : 1;
    if (ahead > SEQUENCES / 2) return 'late';
    this.#newest = { sequence, time: now };

    this.#span.sent += ahead;
    if (this.#span.sent >= LOSS_SPAN) {
      this.loss = Math.max(0, 1 - this.#span.heard / this.#span.sent);
      this.#span = { sent: 0, heard: 0 };
    }
    const sentAt = this.#sentAt.find(echo);
    if (sentAt !== undefined && heldMs !== NO_ECHO) {
      const ping = Math.max(0, now - sentAt - heldMs);
      this.ping = (this.ping ?? ping) + PING_SMOOTHING * (ping - (this.ping ?? ping));
    }
    return 'newest';
  }
}

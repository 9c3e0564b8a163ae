/**
 * The line to the other player, over several transports. It sends on the best that answers and
 * listens on all, so the two sides need not agree, and a match goes on while one takes over.
 */
import type { OpenTransport, Route, Transport } from './transports/transport.ts';

const [PACKET, PROBE, ANSWER] = [0, 1, 2];
const PROBE_INTERVAL_MS = 200;
/** A transport that has not answered for this long is passed over. */
const SILENT_MS = 1000;
/** A standby is opened once no better transport has answered for this long. */
const PATIENCE_MS = 3000;

export interface Way {
  readonly name: string;
  readonly open: OpenTransport;
  /** It is not opened for as long as a better one works. */
  readonly isStandby?: boolean;
}

interface Lane {
  readonly way: Way;
  isBegun: boolean;
  transport: Transport | null;
  failure: string | null;
  answeredAt: number;
}

export class Link {
  /** Packets sent, by route. */
  readonly sent: Partial<Record<Route, number>> = {};
  readonly #lanes: Lane[];
  readonly #receive: (packet: Uint8Array) => void;
  readonly #signal: AbortSignal;
  readonly #begunAt: number;
  #now: number;
  #probedAt = Number.NEGATIVE_INFINITY;

  /** The best way comes first. All close when `signal` aborts. */
  constructor(
    ways: readonly Way[],
    receive: (packet: Uint8Array) => void,
    now: number,
    signal: AbortSignal,
  ) {
    const unopened = { isBegun: false, transport: null, failure: null, answeredAt: -Infinity };
    this.#lanes = ways.map((way) => ({ way, ...unopened }));
    this.#receive = receive;
    this.#signal = signal;
    this.#begunAt = now;
    this.#now = now;
    this.update(now);
  }

  /** Null while nothing answers. */
  get route(): Route | null {
    return this.#best()?.route ?? null;
  }

  /** Why the ways that could not be opened could not, by their names. */
  get failures(): Record<string, string> {
    return Object.fromEntries(
      this.#lanes.flatMap(({ way, failure }) => (failure === null ? [] : [[way.name, failure]])),
    );
  }

  /** Call it often. */
  update(now: number): void {
    this.#now = now;
    if (now - this.#probedAt < PROBE_INTERVAL_MS) return;
    this.#probedAt = now;
    let isBetterHopeful = false;
    for (const lane of this.#lanes) {
      if (!lane.isBegun && !(lane.way.isStandby && isBetterHopeful)) this.#open(lane);
      lane.transport?.send(Uint8Array.of(PROBE));
      const silence = now - Math.max(lane.answeredAt, this.#begunAt);
      isBetterHopeful ||= lane.failure === null && silence < PATIENCE_MS;
    }
  }

  /** While nothing answers, it tries everything. */
  send(packet: Uint8Array): void {
    const best = this.#best();
    const framed = Uint8Array.of(PACKET, ...packet);
    for (const transport of best ? [best] : this.#lanes.map((lane) => lane.transport)) {
      if (!transport) continue;
      transport.send(framed);
      this.sent[transport.route] = (this.sent[transport.route] ?? 0) + 1;
    }
  }

  #best(): Transport | null {
    const lane = this.#lanes.find((it) => it.transport && this.#now - it.answeredAt < SILENT_MS);
    return lane?.transport ?? null;
  }

  #open(lane: Lane): void {
    lane.isBegun = true;
    const receive = (bytes: Uint8Array): void => {
      const signal = bytes.length === 1 ? bytes[0] : PACKET;
      if (signal === PROBE) lane.transport?.send(Uint8Array.of(ANSWER));
      else if (signal === ANSWER) lane.answeredAt = this.#now;
      else this.#receive(bytes.subarray(1));
    };
    lane.way.open(receive, this.#signal).then(
      (transport) => {
        lane.transport = transport;
      },
      (error: unknown) => {
        lane.failure = error instanceof Error ? error.message : String(error);
      },
    );
  }
}

/** Two peers on a simulated line, each with a clock of its own. No real time passes. */
import { Random } from '#game/cpu/random.ts';
import { Peer } from '#game/net/peer.ts';
import type { PureGame } from '#game/net/pure-game.ts';

export const TICK_MS = 1000 / 60;

export const PERFECT = {
  roundTripMs: 0,
  /** Each packet takes up to this much longer or shorter, which also reorders them. */
  jitterMs: 0,
  loss: 0,
  duplicates: 0,
  /** The second peer's clock runs this much faster. */
  drift: 0,
  /** Ticks by which the second peer starts late. Below zero, the first does. */
  lateTicks: 0,
  frameMs: [TICK_MS, TICK_MS],
  delays: [3, 3],
};

export type Conditions = typeof PERFECT;

/** Small, and sensitive to every input and to their order. */
export function tally(length = Number.POSITIVE_INFINITY): PureGame<{ tick: number; sum: number }> {
  return {
    start: { tick: 0, sum: 1 },
    ticksPerSecond: 60,
    step: ({ tick, sum }, [a, b]) => ({
      tick: tick + 1,
      sum: (Math.imul(sum, 31) + a + 257 * b) | 0,
    }),
    checksum: ({ sum }, previous = 0) => (Math.imul(previous, 16777619) ^ sum) >>> 0,
    isOver: ({ tick }) => tick >= length,
  };
}

/** Holds something for a few ticks, as a person does. */
export function fidget(seed: number) {
  const random = new Random(seed);
  let held = 0;
  return () => {
    if (random.below(6) === 0) held = random.below(256);
    return held;
  };
}

export class Session<State> {
  now = 0;
  isCut = false;
  readonly conditions: Conditions;
  /** Each is null until it has started. */
  readonly peers: (Peer<State> | null)[] = [null, null];
  readonly bytes = [0, 0];
  readonly #games: PureGame<State>[];
  readonly #players: ((state: State) => number)[];
  readonly #random: Random;
  readonly #frameAt: number[];
  #inFlight: { at: number; to: number; packet: Uint8Array }[] = [];

  constructor(games, players, conditions: Partial<Conditions> = {}, seed = 1) {
    this.conditions = { ...PERFECT, ...conditions };
    this.#games = games;
    this.#players = players;
    this.#random = new Random(seed);
    const late = this.conditions.lateTicks * TICK_MS;
    this.#frameAt = [Math.max(-late, 0), Math.max(late, 0)];
  }

  get isOver() {
    return this.peers.every((peer) => peer?.rollback.confirmed.isOver || peer?.desync);
  }

  /** For so many milliseconds, or until `isDone` after some frame. */
  run(ms: number, isDone = () => false) {
    const end = this.now + ms;
    while (!isDone()) {
      const side = this.#frameAt[0] <= this.#frameAt[1] ? 0 : 1;
      if (this.#frameAt[side] > end) break;
      this.now = this.#frameAt[side];
      this.#frame(side);
    }
    return this;
  }

  /** That side gets no frame for a while. */
  freeze(side: number, ms: number) {
    this.#frameAt[side] += ms;
  }

  #frame(side: number) {
    const { drift, frameMs, delays } = this.conditions;
    const rate = 1 + side * drift;
    const options = {
      player: side,
      match: 1,
      delay: delays[side],
      input: () => this.#players[side](peer.rollback.stateAt(peer.rollback.tick)),
      send: (packet) => this.#send(side, packet),
    };
    const isNew = this.peers[side] === null;
    const peer = this.peers[side] ?? new Peer(this.#games[side], options, this.now * rate);
    this.peers[side] = peer;
    const arrived = this.#inFlight.filter(({ at, to }) => to === side && at <= this.now);
    this.#inFlight = this.#inFlight.filter((it) => !arrived.includes(it));
    // What came before a peer started is lost.
    for (const { at, packet } of isNew ? [] : arrived.sort((a, b) => a.at - b.at)) {
      peer.receive(packet, at * rate);
    }
    peer.update(this.now * rate);
    this.#frameAt[side] += frameMs[side] / rate;
  }

  #send(from: number, packet: Uint8Array) {
    const { roundTripMs, jitterMs, loss, duplicates } = this.conditions;
    const share = () => this.#random.below(10_000) / 10_000;
    // The link puts a byte in front.
    this.bytes[from] += packet.length + 1;
    for (let copies = share() < duplicates ? 2 : 1; copies > 0; copies--) {
      if (this.isCut || share() < loss) continue;
      const at = this.now + Math.max(roundTripMs / 2 + (2 * share() - 1) * jitterMs, 0);
      this.#inFlight.push({ at, to: 1 - from, packet });
    }
  }
}

/** The gamepads that are plugged in: what each holds, and whose it is. */
import { padName, padScheme } from './gamepad.ts';
import type { Scheme, Source } from './layout.ts';
import { PadReader, type PadReading } from './pad-reader.ts';

export type Player = 0 | 1;

export interface PadReport extends PadReading {
  readonly id: string;
  readonly index: number;
}

export interface Pad {
  readonly index: number;
  readonly name: string;
  readonly scheme: Scheme;
  /** Whose it is when two play. Null for a pad that sits out. */
  readonly player: Player | null;
  readonly held: ReadonlySet<Source>;
}

export interface PadPress {
  readonly pad: Pad;
  readonly source: Source;
}

const PLAYERS = [0, 1] as const;

export class Pads {
  #pads: readonly Pad[] = [];
  readonly #readers = new Map<number, PadReader>();
  /** The scheme of the last pad that each player had unplugged. */
  readonly #lost = new Map<Player, string>();

  /** The same array for as long as nothing has changed. */
  get all(): readonly Pad[] {
    return this.#pads;
  }

  /** Returns what is newly pressed. The press that makes a pad show up does nothing else. */
  update(reports: readonly PadReport[], time: number): PadPress[] {
    for (const pad of this.#pads) {
      const report = reports.find(({ index }) => index === pad.index);
      if (!report || padScheme(report).id !== pad.scheme.id) this.#unplug(pad);
    }
    return reports.flatMap((report) => {
      const reader = this.#readers.get(report.index) ?? new PadReader();
      this.#readers.set(report.index, reader);
      const held = reader.read(report, time);
      const before = this.#pads.find(({ index }) => index === report.index);
      if (!before) {
        this.#plugIn(report, held);
        return [];
      }
      const pressed = [...held].filter((source) => !before.held.has(source));
      if (pressed.length === 0 && held.size === before.held.size) return [];
      const pad = { ...before, held };
      this.#pads = this.#pads.map((it) => (it === before ? pad : it));
      return pressed.map((source) => ({ pad, source }));
    });
  }

  /** A pad that the player had until now goes to whoever had this one. */
  give(index: number, player: Player | null): void {
    const given = this.#pads.find((pad) => pad.index === index);
    if (!given) return;
    this.#pads = this.#pads.map((pad) => {
      if (pad === given) return { ...pad, player };
      return player !== null && pad.player === player ? { ...pad, player: given.player } : pad;
    });
  }

  /** It goes back to the player who lost one like it, or else to the first who is without. */
  #plugIn(report: PadReport, held: ReadonlySet<Source>): void {
    const scheme = padScheme(report);
    const without = PLAYERS.filter((player) => this.#pads.every((pad) => pad.player !== player));
    const player =
      without.find((it) => this.#lost.get(it) === scheme.id) ??
      without.find((it) => this.#lost.has(it)) ??
      without[0] ??
      null;
    if (player !== null) this.#lost.delete(player);
    const { index, id } = report;
    this.#pads = [...this.#pads, { index, name: padName(id), scheme, player, held }];
  }

  #unplug(pad: Pad): void {
    if (pad.player !== null) this.#lost.set(pad.player, pad.scheme.id);
    this.#readers.delete(pad.index);
    this.#pads = this.#pads.filter((it) => it !== pad);
  }
}

/** The keyboard and all gamepads, as an input for each player and as commands for menus. */
import type { Input } from '#game/sim/input.ts';
import { type Bindings, DEFAULT_BINDINGS, jobOf, layoutOf } from './bindings.ts';
import { START } from './gamepad.ts';
import { letterOf, SHARED_KEYS, SOLO_KEYS } from './keyboard.ts';
import { actionOf, heldInput, type Scheme, type Source } from './layout.ts';
import { isDirection, type MenuCommand, menuCommandOf } from './menu-commands.ts';
import { type Pad, Pads, type Player } from './pads.ts';

export type { MenuCommand };

export interface DeviceListener {
  /** Something was pressed or released at `time`, on the clock of `performance.now()`. */
  changed(time: number): void;
  /** `player` is whose key or pad it was: null for one that is nobody's, as Enter is. */
  command(command: MenuCommand, player: Player | null): void;
  /** Escape or Start, which pause a fight. Returns whether it was used for that. */
  interrupt(): boolean;
  /** The button that puts the fighters back in practice. */
  reset?(): void;
  connected(pads: number, keyboard: boolean): void;
}

export interface Press {
  /** Null for the keyboard. */
  readonly pad: Pad | null;
  readonly source: Source;
  /** What it means in a menu. */
  readonly command: MenuCommand | undefined;
  /** Milliseconds for which it has been held: above 0 when it repeats. */
  readonly heldFor: number;
  /** The letter on the key. */
  readonly letter?: string | undefined;
}

/** A held button is heard again after this long, and then at this interval. */
const REPEAT_MS = { first: 400, next: 90 } as const;
/** A stalled page does not make a tap into a hold. */
const LONGEST_POLL_MS = 50;

export class Devices {
  /** A lone player has every device. Two have half the keyboard and a pad each. */
  players: 1 | 2 = 1;
  bindings: Bindings = DEFAULT_BINDINGS;
  /** Hears each press first, and returns whether to keep it from the listener. */
  intercept: (press: Press) => boolean = () => false;
  readonly pads = new Pads();

  readonly #listener: DeviceListener;
  readonly #keys = new Set<Source>();
  #keyboardSeen = false;
  #polledAt = 0;
  /** The latest press of a pad, while it lasts. */
  #hold: { index: number; source: Source; heldFor: number; due: number } | null = null;

  /** Listens until `signal` aborts. */
  constructor(listener: DeviceListener, signal: AbortSignal) {
    this.#listener = listener;
    window.addEventListener('keydown', (event) => this.#keyDown(event), { signal });
    window.addEventListener('keyup', (event) => this.#keyUp(event), { signal });
    window.addEventListener('blur', (event) => this.#releaseKeys(event.timeStamp), { signal });
  }

  get keys(): ReadonlySet<Source> {
    return this.#keys;
  }

  held(player: Player): Input {
    let input = heldInput(layoutOf(this.bindings, this.#keysOf(player)), this.#keys);
    for (const pad of this.pads.all) {
      if (this.players === 2 && pad.player !== player) continue;
      input |= heldInput(layoutOf(this.bindings, pad.scheme), pad.held);
    }
    return input;
  }

  /** Gamepads send no events, so call this often. */
  poll(time: number): void {
    const before = this.pads.all;
    const presses = this.pads.update(readGamepads(), time);
    const pads = this.pads.all;
    if (pads !== before) this.#listener.changed(time);
    if (pads.length !== before.length) this.#listener.connected(pads.length, this.#keyboardSeen);
    this.#repeatHold(Math.min(time - this.#polledAt, LONGEST_POLL_MS));
    this.#polledAt = time;
    for (const { pad, source } of presses) {
      this.#hold = { index: pad.index, source, heldFor: 0, due: REPEAT_MS.first };
      this.#padPress(pad, source, 0);
    }
  }

  #repeatHold(elapsed: number): void {
    const hold = this.#hold;
    const pad = this.pads.all.find(({ index }) => index === hold?.index);
    if (!hold || !pad?.held.has(hold.source)) {
      this.#hold = null;
      return;
    }
    hold.heldFor += elapsed;
    if (hold.heldFor < hold.due) return;
    hold.due += REPEAT_MS.next;
    this.#padPress(pad, hold.source, hold.heldFor);
  }

  #padPress(pad: Pad, source: Source, heldFor: number): void {
    const command = menuCommandOf(pad.scheme, layoutOf(this.bindings, pad.scheme), source);
    const press = { pad, source, command, heldFor };
    if (!this.intercept(press)) this.#announce(press, pad.scheme, pad.player);
  }

  #keyDown(event: KeyboardEvent): void {
    const { code: source } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    if (!this.#keyboardSeen) {
      this.#keyboardSeen = true;
      this.#listener.connected(this.pads.all.length, true);
    }
    // A pad with a stuck direction must not fight the keyboard for the menu.
    this.#hold = null;
    if (!event.repeat) {
      this.#keys.add(source);
      this.#listener.changed(event.timeStamp);
    }

    const job = jobOf(this.bindings, this.#keysOf(0), source);
    const scheme = job?.scheme ?? this.#keysOf(0);
    const command = menuCommandOf(scheme, layoutOf(this.bindings, scheme), source);
    const heldFor = event.repeat ? REPEAT_MS.first : 0;
    const press = { pad: null, source, command, heldFor, letter: letterOf(event) };
    const taken = this.intercept(press);
    if (job || command || (taken && !isBrowserKey(source))) event.preventDefault();
    if (taken) return;
    this.#announce(press, scheme, job ? (scheme === SHARED_KEYS[1] ? 1 : 0) : null);
  }

  #announce({ source, command, heldFor }: Press, scheme: Scheme, owner: Player | null): void {
    const player = this.players === 1 ? 0 : owner;
    if (heldFor > 0) {
      if (command && isDirection(command)) this.#listener.command(command, player);
      return;
    }
    const action = actionOf(layoutOf(this.bindings, scheme), source);
    const pauses =
      action === 'pause' || source === 'Escape' || (scheme.kind === 'standard' && source === START);
    if (pauses && this.#listener.interrupt()) return;
    if (action === 'reset') this.#listener.reset?.();
    if (command) this.#listener.command(command, player);
  }

  #keyUp(event: KeyboardEvent): void {
    // Firefox presses the focused button when Space is let go.
    if (jobOf(this.bindings, this.#keysOf(0), event.code)) event.preventDefault();
    // macOS reports no release for keys that were let go while Command was down.
    if (event.key === 'Meta') this.#keys.clear();
    this.#keys.delete(event.code);
    this.#listener.changed(event.timeStamp);
  }

  #releaseKeys(time: number): void {
    this.#keys.clear();
    this.#listener.changed(time);
  }

  #keysOf(player: Player): Scheme {
    return this.players === 1 ? SOLO_KEYS : SHARED_KEYS[player];
  }
}

function isTyping({ target }: KeyboardEvent): boolean {
  return (target as Partial<HTMLInputElement> | null)?.type === 'text';
}

/** Reloading and full screen work whatever the game is waiting for. */
function isBrowserKey(code: Source): boolean {
  return /^F\d+$/.test(code);
}

function readGamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Browsers withhold gamepads from pages that are not served securely, and from some frames.
    return [];
  }
}

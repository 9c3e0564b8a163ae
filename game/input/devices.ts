/** The keyboard and all gamepads, as controls for each player and as commands for menus. */
import type { Control } from '#game/sim/input.ts';
import { type PadControl, readPad } from './gamepad.ts';
import { CONTROLS_OF, keyControls, SHARED_KEYS, SOLO_KEYS } from './keyboard.ts';

export type MenuCommand = 'up' | 'down' | 'left' | 'right' | 'confirm' | 'back' | 'start';

export interface DeviceListener {
  /** Something was pressed or released at `time`, on the clock of `performance.now()`. */
  changed(time: number): void;
  command(command: MenuCommand): void;
  /** Escape or Start, which pause a fight. Returns whether it was used for that. */
  interrupt(): boolean;
  connected(pads: number, keyboard: boolean): void;
}

/** Space and Tab are left to the browser, which already works menus with them. */
const MENU_KEYS = new Map<string, MenuCommand>([
  ['ArrowUp', 'up'],
  ['ArrowDown', 'down'],
  ['ArrowLeft', 'left'],
  ['ArrowRight', 'right'],
  ['KeyW', 'up'],
  ['KeyS', 'down'],
  ['KeyA', 'left'],
  ['KeyD', 'right'],
  ['Enter', 'confirm'],
  ['NumpadEnter', 'confirm'],
  ['Escape', 'back'],
]);

const MENU_BUTTONS: Partial<Record<PadControl, MenuCommand>> = {
  up: 'up',
  down: 'down',
  left: 'left',
  right: 'right',
  three: 'confirm',
  four: 'back',
  start: 'start',
};

export class Devices {
  readonly #listener: DeviceListener;
  readonly #keys = new Set<string>();
  /** What each connected pad holds, by its index, in the browser's order. */
  #pads = new Map<number, Set<PadControl>>();
  #keyboardSeen = false;

  /** Listens until `signal` aborts. */
  constructor(listener: DeviceListener, signal: AbortSignal) {
    this.#listener = listener;
    window.addEventListener('keydown', (event) => this.#press(event), { signal });
    window.addEventListener('keyup', (event) => this.#release(event), { signal });
    window.addEventListener('blur', (event) => this.#releaseAll(event.timeStamp), { signal });
  }

  /** A lone player has every device. Two have half the keyboard each, and a pad in order. */
  held(side: 0 | 1, players: 1 | 2): Control[] {
    const pads = [...this.#pads.values()].filter((_, order) => players === 1 || order === side);
    return [
      ...keyControls(players === 1 ? SOLO_KEYS : SHARED_KEYS[side], this.#keys),
      ...pads.flatMap((pad) => [...pad].flatMap((it) => (it === 'start' ? [] : CONTROLS_OF[it]))),
    ];
  }

  /** Gamepads send no events, so call this often. */
  poll(time: number): void {
    const before = this.#pads;
    // Browsers leave `getGamepads` out of pages that are not served securely.
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    if (pads.length === 0 && before.size === 0) return;
    this.#pads = new Map(pads.map((pad) => [pad.index, readPad(pad)]));
    this.#listener.changed(time);
    if (this.#pads.size !== before.size) {
      this.#listener.connected(this.#pads.size, this.#keyboardSeen);
    }
    for (const [index, held] of this.#pads) {
      // The press that makes a pad show up does nothing else.
      const earlier = before.get(index) ?? held;
      for (const control of held) {
        const command = earlier.has(control) ? undefined : MENU_BUTTONS[control];
        if (command === 'start' && this.#listener.interrupt()) continue;
        if (command) this.#listener.command(command);
      }
    }
  }

  #press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const command = MENU_KEYS.get(event.code);
    if (command) event.preventDefault();
    if (event.repeat) return;
    if (!this.#keyboardSeen) {
      this.#keyboardSeen = true;
      this.#listener.connected(this.#pads.size, true);
    }
    this.#keys.add(event.code);
    this.#listener.changed(event.timeStamp);
    if (command === 'back' && this.#listener.interrupt()) return;
    if (command) this.#listener.command(command);
  }

  #release(event: KeyboardEvent): void {
    // macOS reports no release for keys that were let go while Command was down.
    if (event.key === 'Meta') this.#keys.clear();
    this.#keys.delete(event.code);
    this.#listener.changed(event.timeStamp);
  }

  #releaseAll(time: number): void {
    this.#keys.clear();
    this.#listener.changed(time);
  }
}

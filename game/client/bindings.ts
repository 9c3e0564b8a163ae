/** The players' controls as React sees and changes them, kept where the browser allows storage. */
import type { Action } from '#contracts/bindings.ts';
import {
  type Bindings,
  DEFAULT_BINDINGS,
  parseBindings,
  restoreDefaults,
  writeBindings,
} from '#game/input/bindings.ts';
import { type DeviceListener, Devices, type Press } from '#game/input/devices.ts';
import { isReservedKey, type KeyLetters, readKeyLetters } from '#game/input/keyboard.ts';
import { actionsOf, type Scheme, type Source } from '#game/input/layout.ts';
import { isDirection } from '#game/input/menu-commands.ts';
import type { Pad, Player } from '#game/input/pads.ts';
import { answer, type Device, type Prompt, type Remark } from '#game/input/prompt.ts';
import { Store } from './store.ts';

const STORAGE_KEY = 'splat-fighter.bindings';

/** A prompt that hears nothing for this long closes, which any device can bring about. */
export const PROMPT_MS = 6000;
/** A button held this long in a menu sets up a pad without a mapping, whatever its layout is. */
export const SET_UP_HOLD_MS = 3000;

export interface ControlsState {
  readonly bindings: Bindings;
  readonly letters: KeyLetters;
  readonly pads: readonly Pad[];
  readonly heldKeys: ReadonlySet<Source>;
  /** The index of the pad that was used last. Null if the keyboard was. */
  readonly lastPad: number | null;
  readonly prompt: Prompt | null;
  /** Counts the times that the prompt's clock was started. */
  readonly promptTurn: number;
  readonly remark: Remark | null;
  /** False once the browser has refused to keep a change. */
  readonly saved: boolean;
}

export class ControlSettings {
  readonly store = new Store<ControlsState>({
    bindings: DEFAULT_BINDINGS,
    letters: new Map(),
    pads: [],
    heldKeys: new Set(),
    lastPad: null,
    prompt: null,
    promptTurn: 0,
    remark: null,
    saved: true,
  });
  #inPanel = false;
  #canPrompt = false;
  #devices: Devices | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** A pad's last answer. Until it is let go, whatever else it sets off is no answer. */
  #answered: Source | null = null;

  /** Listens to the keyboard and the gamepads until `signal` aborts. */
  mount(listener: DeviceListener, signal: AbortSignal): Devices {
    const changed = (time: number): void => {
      this.#showDevices();
      listener.changed(time);
    };
    const devices = new Devices({ ...listener, changed }, signal);
    devices.intercept = (press) => this.#hear(press);
    this.#devices = devices;
    this.#load();
    window.addEventListener('storage', () => this.#load(), { signal });
    signal.addEventListener('abort', () => this.stopAsking());
    void readKeyLetters().then((letters) => this.store.update({ letters }));
    return devices;
  }

  /** Says that a prompt would be seen, which it is not in a fight. Returns what undoes it. */
  allowPrompts(): () => void {
    this.#canPrompt = true;
    return () => {
      this.#canPrompt = false;
      this.stopAsking();
    };
  }

  /** In the panel, attack keys can be tried without working the menu. Returns what undoes it. */
  openPanel(): () => void {
    this.forgetRemark();
    this.#inPanel = true;
    return () => {
      this.#inPanel = false;
    };
  }

  forgetRemark(): void {
    this.store.update({ remark: null });
  }

  /** Asks for each action in turn. With none, presses are only shown. */
  ask({ scheme, padIndex }: Device, actions: readonly Action[]): void {
    this.forgetRemark();
    this.#show({ scheme, padIndex, actions, step: 0, used: [] });
  }

  stopAsking(): void {
    this.#show(null);
  }

  restoreDefaults(scheme: Scheme): void {
    this.forgetRemark();
    this.#save(restoreDefaults(this.store.get().bindings, scheme));
  }

  replace(bindings: Bindings): void {
    this.#save(bindings);
  }

  givePad(index: number, player: Player | null): void {
    this.#devices?.pads.give(index, player);
    this.#showDevices();
  }

  #hear(press: Press): boolean {
    const { pad, source, command, heldFor } = press;
    const { prompt, bindings } = this.store.get();
    if (heldFor > 0) {
      const setsUp = pad?.scheme.kind === 'raw' && source.startsWith('button');
      if (setsUp && heldFor >= SET_UP_HOLD_MS && this.#canPrompt && !prompt && !this.#answered) {
        this.ask({ scheme: pad.scheme, padIndex: pad.index }, actionsOf(pad.scheme.defaults));
        this.#answered = source;
      }
      return this.store.get().prompt !== null || source === this.#answered;
    }
    this.#notice(press);
    if (!prompt) {
      this.#answered = null;
      return this.#inPanel && !pad && !!command && !isDirection(command) && !isReservedKey(source);
    }
    if (this.#answered && pad?.held.has(this.#answered) && source !== this.#answered) return true;

    const next = answer(prompt, bindings, press);
    this.#answered = source;
    if (next.bindings !== bindings) this.#save(next.bindings);
    this.store.update({ remark: next.remark });
    this.#show(next.prompt);
    return true;
  }

  #notice({ pad, source, letter }: Press): void {
    const { letters, lastPad } = this.store.get();
    if (letter && !letters.has(source)) {
      this.store.update({ letters: new Map(letters).set(source, letter) });
    }
    if (lastPad !== (pad?.index ?? null)) this.store.update({ lastPad: pad?.index ?? null });
  }

  #show(prompt: Prompt | null): void {
    clearTimeout(this.#timer);
    if (prompt) this.#timer = setTimeout(() => this.stopAsking(), PROMPT_MS);
    this.store.update({ prompt, promptTurn: this.store.get().promptTurn + 1 });
  }

  #showDevices(): void {
    if (!this.#devices) return;
    const { pads: before, lastPad, prompt } = this.store.get();
    const pads = this.#devices.pads.all;
    const isIn = (among: readonly Pad[], index: number | null): boolean =>
      among.some((pad) => pad.index === index);
    const added = pads.find(({ index }) => !isIn(before, index));
    this.store.update({
      pads,
      heldKeys: new Set(this.#devices.keys),
      lastPad: added?.index ?? (isIn(pads, lastPad) ? lastPad : null),
    });
    if (prompt && prompt.padIndex !== null && !isIn(pads, prompt.padIndex)) this.stopAsking();
  }

  #load(): void {
    try {
      this.#use(parseBindings(localStorage.getItem(STORAGE_KEY)));
    } catch {
      // Storage is blocked, so the defaults hold.
    }
  }

  #save(bindings: Bindings): void {
    this.#use(bindings);
    try {
      localStorage.setItem(STORAGE_KEY, writeBindings(bindings));
      this.store.update({ saved: true });
    } catch {
      this.store.update({ saved: false });
    }
  }

  #use(bindings: Bindings): void {
    if (this.#devices) this.#devices.bindings = bindings;
    this.store.update({ bindings });
  }
}

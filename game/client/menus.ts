/** Hands the players' commands to the menu that is open, and gives them their sounds. */
import type { Speaker } from '#game/audio/speaker.ts';
import type { Voice } from '#game/audio/voices.ts';
import type { MenuCommand } from '#game/input/devices.ts';
import type { Hand } from './selection.ts';

export type MenuListener = (command: MenuCommand, hand: Hand) => void;

const VOICES: Partial<Record<MenuCommand, Voice>> = {
  confirm: 'menuConfirm',
  start: 'menuConfirm',
  back: 'menuBack',
};

export class Menus {
  readonly #speaker: Speaker;
  #listeners: readonly MenuListener[] = [];

  constructor(speaker: Speaker) {
    this.#speaker = speaker;
  }

  /** Only the newest listener hears commands. Returns the function that stops listening. */
  listen(listener: MenuListener): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => {
      this.#listeners = this.#listeners.filter((it) => it !== listener);
    };
  }

  command(command: MenuCommand, hand: Hand): void {
    const listener = this.#listeners.at(-1);
    if (!listener) return;
    this.#speaker.play(VOICES[command] ?? 'menuMove');
    listener(command, hand);
  }

  /** A click that a command made has no count, and has had its sound. */
  clicked({ detail, target }: MouseEvent): void {
    if (detail > 0 && target instanceof Element && target.closest('button, label, a')) {
      this.#speaker.play('menuConfirm');
    }
  }
}

/** Local matches in one arena, from the set-up menu to the rematch. */
import type { ArenaManifest } from '#contracts/arena.ts';
import { type Mix, Speaker } from '#game/audio/speaker.ts';
import { Devices, type MenuCommand } from '#game/input/devices.ts';
import { readKeyLetters } from '#game/input/keyboard.ts';
import { writeReplay } from '#game/replay/file.ts';
import type { FightView } from '#game/view/fight-view.ts';
import { probeGraphics } from '#game/view/gpu.ts';
import { type Choices, cornersOf } from './choices.ts';
import { nextHud } from './hud.ts';
import { LocalMatch } from './local-match.ts';
import { fetchRenderer, loadPicture } from './picture.ts';
import { Pulse } from './pulse.ts';
import { savedMix, saveMix } from './saved-mix.ts';
import { type Failure, FIRST_STATE, type GameState, resultOf } from './screens.ts';
import { Store } from './store.ts';

interface Mounted {
  readonly container: HTMLElement;
  readonly devices: Devices;
  readonly pulse: Pulse;
}

export class Game {
  readonly store = new Store<GameState>(FIRST_STATE);
  readonly #arena: ArenaManifest;
  readonly #arenaUrl: string;
  readonly #menus = new Set<(command: MenuCommand) => void>();
  readonly #speaker = new Speaker();
  #mounted: Mounted | null = null;
  #match: LocalMatch | null = null;
  #view: FightView | null = null;
  #picture = new AbortController();
  /** Whether the frame behind a menu has been drawn. */
  #still = false;

  /** Touches nothing of the browser until it is mounted. */
  constructor(arena: ArenaManifest, arenaUrl: string) {
    this.#arena = arena;
    this.#arenaUrl = arenaUrl;
  }

  /** The canvas goes into `container`. Returns the function that undoes it all. */
  mount(container: HTMLElement): () => void {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    const touchScreen = matchMedia('(hover: none) and (pointer: coarse)').matches;
    const devices = new Devices(
      {
        changed: (time) => this.#isFighting() && this.#match?.hear(time),
        command: (command) => {
          if (this.#menus.size > 0) {
            this.#speaker.play(command === 'confirm' ? 'menuConfirm' : 'menuMove');
          }
          for (const menu of [...this.#menus]) menu(command);
        },
        interrupt: () => this.pause(),
        connected: (pads, keyboard) => {
          if (pads < this.store.get().pads) this.pause();
          this.store.update({ pads, touchOnly: touchScreen && pads === 0 && !keyboard });
        },
      },
      signal,
    );
    const step = (): void => {
      devices.poll(performance.now());
      this.#advance();
    };
    this.#mounted = { container, devices, pulse: new Pulse(step, () => this.#draw(), signal) };
    window.addEventListener('blur', () => this.pause(), { signal });
    document.addEventListener('visibilitychange', () => this.pause(), { signal });

    const unfollow = this.store.subscribe(() =>
      this.#speaker.follow(this.store.get().mix, this.#isFighting()),
    );
    this.store.update({ touchOnly: touchScreen, mix: savedMix() ?? FIRST_STATE.mix });
    void readKeyLetters().then((keyLetters) => this.store.update({ keyLetters }));
    try {
      probeGraphics();
      // Only a head start: if it fails, loading tries again and reports it.
      fetchRenderer().catch(() => {});
    } catch (error) {
      this.#fail('no-webgl', error);
    }
    return () => {
      lifetime.abort();
      this.toSetup();
      unfollow();
      this.#speaker.close();
      this.#mounted = null;
    };
  }

  /** Returns the function that stops listening. */
  onMenuCommand(listener: (command: MenuCommand) => void): () => void {
    this.#menus.add(listener);
    return () => this.#menus.delete(listener);
  }

  choose(changes: Partial<Choices>): void {
    this.store.update({ choices: { ...this.store.get().choices, ...changes } });
  }

  setMix(mix: Mix): void {
    saveMix(mix);
    this.store.update({ mix });
  }

  /** Loads the picture, and starts a match or returns to the one that a failure interrupted. */
  async start(): Promise<void> {
    if (!this.#mounted) return;
    this.#dropPicture();
    const { signal } = this.#picture;
    const [first, second] = cornersOf(this.store.get().choices);
    try {
      const match = this.#match ?? this.#newMatch(this.#mounted);
      this.#view = await loadPicture({
        container: this.#mounted.container,
        arena: this.#arena,
        arenaUrl: this.#arenaUrl,
        bodies: [first.body, second.body],
        first: match.snapshot(),
        onProgress: (step, fraction) => {
          if (!signal.aborted) this.store.update({ screen: { name: 'loading', step, fraction } });
        },
        onResize: () => this.#forgetStill(),
        onContextLost: () => this.#fail('context-lost', ''),
        signal,
      });
      if (!signal.aborted) this.#speaker.prepare();
      const snapshot = match.snapshot();
      if (snapshot.tick === 0 && document.hasFocus()) this.resume();
      else this.store.update({ screen: resultOf(snapshot) ?? { name: 'paused' } });
    } catch (error) {
      if (!signal.aborted) this.#fail('load', error);
    }
  }

  /** Returns whether there was a fight to pause. */
  pause(): boolean {
    if (!this.#isFighting()) return false;
    this.#match?.pause();
    this.store.update({ screen: { name: 'paused' } });
    return true;
  }

  resume(): void {
    this.#forgetStill();
    this.#match?.resume();
    this.store.update({ screen: { name: 'fighting' } });
  }

  rematch(): void {
    if (!this.#mounted) return;
    this.#newMatch(this.#mounted);
    this.resume();
  }

  toSetup(): void {
    this.#dropPicture();
    this.#match = null;
    this.store.update({ screen: { name: 'setup' }, hud: null, score: [0, 0] });
  }

  /** The match so far. */
  replayFile(): File | null {
    const replay = this.#match?.replay();
    if (!replay) return null;
    const name = `${replay.setup.fighters.join('-vs-')}.replay.json`;
    return new File([writeReplay(replay)], name, { type: 'application/json' });
  }

  #isFighting(): boolean {
    return this.store.get().screen.name === 'fighting';
  }

  #newMatch({ devices, pulse }: Mounted): LocalMatch {
    const seed = Math.floor(Math.random() * 2 ** 31);
    const { choices } = this.store.get();
    this.#match = new LocalMatch(choices, this.#arena.play, devices, () => pulse.now(), seed);
    this.store.update({ hud: nextHud(null, this.#match.snapshot()) });
    return this.#match;
  }

  #advance(): void {
    if (!this.#match || !this.#isFighting()) return;
    for (const { voice, pan } of this.#match.advance()) this.#speaker.play(voice, pan);
    const snapshot = this.#match.snapshot();
    const { hud: shown, score } = this.store.get();
    const hud = nextHud(shown, snapshot);
    if (hud !== shown) this.store.update({ hud });
    const result = resultOf(snapshot);
    if (!result) return;
    const { winner } = snapshot;
    this.store.update({
      screen: result,
      score: [score[0] + Number(winner === 0), score[1] + Number(winner === 1)],
    });
  }

  /** Behind a menu nothing moves, so one sharp frame is drawn and the GPU rests. */
  #draw(): void {
    if (!this.#view || !this.#match || this.#still) return;
    this.#view.draw(this.#match.snapshot());
    if (this.#isFighting()) return;
    this.#still = true;
    void this.#view.settled();
  }

  #forgetStill(): void {
    this.#still = false;
  }

  #dropPicture(): void {
    this.#picture.abort();
    this.#picture = new AbortController();
    this.#view = null;
  }

  #fail(failure: Failure, error: unknown): void {
    this.#match?.pause();
    this.#dropPicture();
    const detail = error instanceof Error ? error.message : String(error);
    this.store.update({ screen: { name: 'failed', failure, detail } });
  }
}

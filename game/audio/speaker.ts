/** Plays the synthesised sounds through Web Audio. Where there is none, the game is silent. */
import type { Settings } from '#contracts/preferences.ts';
import { bufferOf, Desk } from './desk.ts';
import type { Track } from './music.ts';
import type { Sound } from './samples.worker.ts';
import { BODY_VOICES, type Voice } from './voices.ts';

export type { Track, Voice };

export type Mix = Pick<Settings, 'sound' | 'effectsVolume' | 'musicVolume'>;

const FADE_SECONDS = 0.35;
/** Cents either way, so that no two jabs sound quite alike. */
const PITCH_SPREAD = 110;
/** Seconds for which the music makes way. */
const MUFFLING: Partial<Record<Voice, number>> = {
  rageMove: 0.6,
  slowMotion: 1.4,
  knockout: 1.6,
  roundWon: 1.2,
  matchWon: 2.6,
};
/** Browsers allow sound only after one of these. */
const GESTURES = ['pointerup', 'keydown'] as const;

interface Playing {
  readonly track: Track;
  readonly source: AudioBufferSourceNode;
  readonly fader: GainNode;
}

export class Speaker {
  readonly #buffers = new Map<Voice | Track, AudioBuffer>();
  #synthesiser: Worker | null = null;
  #desk: Desk | null = null;
  #playing: Playing | null = null;
  #sound: Mix['sound'] = 'off';
  #track: Track | null = null;

  /** A sound that is asked for before the browser allows it, or before it is made, is dropped. */
  play(voice: Voice, pan = 0): void {
    // A gamepad's button is no gesture that can be listened for, but some browsers count it as one.
    this.#wake();
    const [desk, buffer] = [this.#desk, this.#buffers.get(voice)];
    if (this.#sound === 'off' || desk?.context.state !== 'running' || !buffer) return;
    const detune = voice in BODY_VOICES ? PITCH_SPREAD * (2 * Math.random() - 1) : 0;
    const source = new AudioBufferSourceNode(desk.context, { buffer, detune });
    source.connect(new StereoPannerNode(desk.context, { pan })).connect(desk.effects);
    source.start();
    const muffling = MUFFLING[voice];
    if (muffling) desk.muffleMusic(muffling);
  }

  /** May be called as often as anything changes. One track fades into the next. */
  follow({ sound, effectsVolume, musicVolume }: Mix, track: Track | null): void {
    this.#sound = sound;
    this.#track = sound === 'all' ? track : null;
    if (sound !== 'off') this.#open();
    this.#desk?.setVolumes(effectsVolume / 100, musicVolume / 100);
    if (this.#playing?.track !== this.#track) this.#fadeOut();
    this.#fadeIn();
  }

  close(): void {
    this.follow({ sound: 'off', effectsVolume: 0, musicVolume: 0 }, null);
    for (const gesture of GESTURES) window.removeEventListener(gesture, this.#wake, true);
    this.#synthesiser?.terminate();
    void this.#desk?.context.close();
    this.#desk = null;
  }

  #fadeIn(): void {
    const [desk, track] = [this.#desk, this.#track];
    const buffer = track && this.#buffers.get(track);
    if (this.#playing || !desk || !track || !buffer) return;
    const source = new AudioBufferSourceNode(desk.context, { buffer, loop: true });
    const fader = new GainNode(desk.context, { gain: 0 });
    fader.gain.setTargetAtTime(1, desk.context.currentTime, FADE_SECONDS / 4);
    source.connect(fader).connect(desk.music);
    source.start();
    this.#playing = { track, source, fader };
  }

  #fadeOut(): void {
    if (!this.#playing) return;
    const { source, fader } = this.#playing;
    const { currentTime } = source.context;
    fader.gain.setTargetAtTime(0, currentTime, FADE_SECONDS / 6);
    source.stop(currentTime + FADE_SECONDS);
    this.#playing = null;
  }

  readonly #wake = (): void => {
    if (this.#desk?.context.state === 'suspended') this.#desk.context.resume().catch(() => {});
  };

  #open(): void {
    if (this.#desk || typeof AudioContext === 'undefined') return;
    this.#desk = new Desk(new AudioContext());
    for (const gesture of GESTURES) window.addEventListener(gesture, this.#wake, true);
    this.#synthesiser = new Worker(new URL('./samples.worker.ts', import.meta.url), {
      type: 'module',
    });
    this.#synthesiser.onmessage = ({ data }: MessageEvent<Sound>) => {
      this.#buffers.set(data.name, bufferOf(data.samples));
      this.#fadeIn();
    };
  }
}

/** Plays the synthesised sounds through Web Audio. Where there is none, the game is silent. */
import { MUSIC_SECONDS, musicLayers } from './music.ts';
import { SAMPLE_RATE, synthesise } from './synth.ts';
import { VOICES, type Voice } from './voices.ts';

export const MIXES = ['all', 'effects', 'off'] as const;
export type Mix = (typeof MIXES)[number];

/** Two full effects and the music, as at a knockout, still do not clip. */
const VOLUME = { effects: 0.41, music: 0.17 };

export class Speaker {
  readonly #buffers = new Map<Voice | 'music', AudioBuffer>();
  #context: AudioContext | null = null;
  #music: AudioBufferSourceNode | null = null;
  #mix: Mix = 'off';

  /** Makes all the samples, which takes long enough to belong behind a loading screen. */
  prepare(): void {
    if (!this.#open()) return;
    for (const name of ['music', ...(Object.keys(VOICES) as Voice[])] as const) this.#buffer(name);
  }

  play(voice: Voice, pan = 0): void {
    const context = this.#mix === 'off' ? null : this.#open();
    // A browser that has not yet allowed sound would save them all up.
    if (context?.state !== 'running') return;
    const source = new AudioBufferSourceNode(context, { buffer: this.#buffer(voice) });
    source
      .connect(new StereoPannerNode(context, { pan }))
      .connect(new GainNode(context, { gain: VOLUME.effects }))
      .connect(context.destination);
    source.start();
  }

  /** May be called as often as anything changes. */
  follow(mix: Mix, wantsMusic: boolean): void {
    this.#mix = mix;
    if (mix !== 'all' || !wantsMusic) {
      this.#music?.stop();
      this.#music = null;
      return;
    }
    const context = this.#music ? null : this.#open();
    if (!context) return;
    this.#music = new AudioBufferSourceNode(context, { buffer: this.#buffer('music'), loop: true });
    this.#music.connect(new GainNode(context, { gain: VOLUME.music })).connect(context.destination);
    this.#music.start();
  }

  close(): void {
    this.follow('off', false);
    void this.#context?.close();
    this.#context = null;
  }

  #open(): AudioContext | null {
    if (typeof AudioContext === 'undefined') return null;
    this.#context ??= new AudioContext();
    // Browsers allow it only after a click or a key, so each use asks again.
    if (this.#context.state === 'suspended') this.#context.resume().catch(() => {});
    return this.#context;
  }

  #buffer(name: Voice | 'music'): AudioBuffer {
    const known = this.#buffers.get(name);
    if (known) return known;
    const samples =
      name === 'music' ? synthesise(musicLayers(), MUSIC_SECONDS) : synthesise(VOICES[name]);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    this.#buffers.set(name, buffer);
    return buffer;
  }
}

/** Plays the synthesised sounds through Web Audio. Where there is none, the game is silent. */
import { bufferOf, Desk } from './desk.ts';
import { TRACKS, type Track } from './music.ts';
import { perform } from './score.ts';
import { synthesise } from './synth.ts';
import { BODY_VOICES, VOICES, type Voice } from './voices.ts';

export type { Track, Voice };

export const MIXES = ['all', 'effects', 'off'] as const;
export type Mix = (typeof MIXES)[number];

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

const isTrack = (name: Voice | Track): name is Track => name in TRACKS;

function samplesOf(name: Voice | Track): Float32Array<ArrayBuffer> {
  if (!isTrack(name)) return synthesise(VOICES[name]);
  const { layers, seconds } = perform(TRACKS[name]);
  return synthesise(layers, seconds);
}

export class Speaker {
  readonly #buffers = new Map<Voice | Track, AudioBuffer>();
  #desk: Desk | null = null;
  #playing: Playing | null = null;
  #mix: Mix = 'off';

  /** Makes all the samples, which takes long enough to belong behind a loading screen. */
  prepare(): void {
    if (!this.#open()) return;
    for (const name of Object.keys({ ...TRACKS, ...VOICES })) this.#buffer(name as Voice | Track);
  }

  play(voice: Voice, pan = 0): void {
    const desk = this.#mix === 'off' ? null : this.#open();
    // A gamepad's button is no gesture that can be listened for, but some browsers count it as one.
    this.#wake();
    // A browser that has not yet allowed sound would save them all up.
    if (desk?.context.state !== 'running') return;
    const detune = voice in BODY_VOICES ? PITCH_SPREAD * (2 * Math.random() - 1) : 0;
    const source = new AudioBufferSourceNode(desk.context, { buffer: this.#buffer(voice), detune });
    source.connect(new StereoPannerNode(desk.context, { pan })).connect(desk.effects);
    source.start();
    const muffling = MUFFLING[voice];
    if (muffling) desk.muffleMusic(muffling);
  }

  /** May be called as often as anything changes. One track fades into the next. */
  follow(mix: Mix, track: Track | null): void {
    this.#mix = mix;
    const wanted = mix === 'all' ? track : null;
    if (wanted === (this.#playing?.track ?? null)) return;
    this.#fadeOut();
    const desk = wanted && this.#open();
    if (!wanted || !desk) return;
    const { context } = desk;
    const source = new AudioBufferSourceNode(context, { buffer: this.#buffer(wanted), loop: true });
    const fader = new GainNode(context, { gain: 0 });
    fader.gain.setTargetAtTime(1, context.currentTime, FADE_SECONDS / 4);
    source.connect(fader).connect(desk.music);
    source.start();
    this.#playing = { track: wanted, source, fader };
  }

  close(): void {
    this.follow('off', null);
    for (const gesture of GESTURES) window.removeEventListener(gesture, this.#wake, true);
    void this.#desk?.context.close();
    this.#desk = null;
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

  #open(): Desk | null {
    if (this.#desk || typeof AudioContext === 'undefined') return this.#desk;
    this.#desk = new Desk(new AudioContext());
    for (const gesture of GESTURES) window.addEventListener(gesture, this.#wake, true);
    return this.#desk;
  }

  #buffer(name: Voice | Track): AudioBuffer {
    const buffer = this.#buffers.get(name) ?? bufferOf(samplesOf(name));
    this.#buffers.set(name, buffer);
    return buffer;
  }
}

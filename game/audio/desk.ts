/** The mixing desk: where effects and music are plugged in, on their way to the speakers. */
import { SAMPLE_RATE } from './synth.ts';

const VOLUME = { effects: 0.5, echo: 0.11, music: 0.2 };
const ECHO_SECONDS = 0.45;
/** Hertz above which music is heard, usually and while it is muffled. */
const MUSIC_TREBLE = { open: 18_000, muffled: 350 };

/** A small room's answer to a clap: noise that dies away, and differs between the ears. */
function roomEcho(context: BaseAudioContext): AudioBuffer {
  const length = Math.round(ECHO_SECONDS * context.sampleRate);
  const echo = context.createBuffer(2, length, context.sampleRate);
  for (const ear of [0, 1]) {
    const dying = (_: unknown, at: number): number =>
      (Math.random() - 0.5) * (1 - at / length) ** 4;
    echo.copyToChannel(Float32Array.from({ length }, dying), ear);
  }
  return echo;
}

export function bufferOf(samples: Float32Array<ArrayBuffer>): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

export class Desk {
  readonly context: AudioContext;
  readonly effects: GainNode;
  readonly music: BiquadFilterNode;
  readonly #musicFader: GainNode;

  constructor(context: AudioContext) {
    const gain = (volume: number): GainNode => new GainNode(context, { gain: volume });
    // A knockout is several loud things at once.
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -6,
      knee: 4,
      ratio: 20,
      attack: 0.001,
      release: 0.12,
    });
    limiter.connect(gain(0.8)).connect(context.destination);
    this.context = context;
    this.effects = gain(VOLUME.effects);
    this.effects.connect(limiter);
    this.effects
      .connect(new ConvolverNode(context, { buffer: roomEcho(context) }))
      .connect(gain(VOLUME.echo / VOLUME.effects))
      .connect(limiter);
    this.music = new BiquadFilterNode(context, { frequency: MUSIC_TREBLE.open });
    this.#musicFader = gain(VOLUME.music);
    this.music.connect(this.#musicFader).connect(limiter);
  }

  /** From 0 to 1. Squared, equal steps sound about equal. */
  setVolumes(effects: number, music: number): void {
    this.effects.gain.value = VOLUME.effects * effects ** 2;
    this.#musicFader.gain.value = VOLUME.music * music ** 2;
  }

  muffleMusic(seconds: number): void {
    const { currentTime } = this.context;
    this.music.frequency
      .cancelScheduledValues(currentTime)
      .setTargetAtTime(MUSIC_TREBLE.muffled, currentTime, 0.02)
      .setTargetAtTime(MUSIC_TREBLE.open, currentTime + seconds, 0.8);
  }
}

/** Turns layers of tone and filtered noise into samples. The game ships no sound files. */

export const SAMPLE_RATE = 44_100;

/** A value that glides from the first to the second. */
type Glide = readonly [from: number, to?: number];

export interface Layer {
  readonly wave: 'sine' | 'saw' | 'noise';
  /** The pitch, or the middle of the noise's band. */
  readonly hertz: Glide;
  /** For a saw: the hertz above which its harmonics are filtered out. */
  readonly brightness?: Glide;
  readonly seconds: number;
  readonly gain: number;
  /** Seconds before it begins, from then to its loudest, and that it stays there. */
  readonly delay?: number;
  readonly attack?: number;
  readonly hold?: number;
}

const CLICKLESS_ATTACK = 0.002;
const USUAL_BRIGHTNESS: Glide = [4000];
const DAMPING = 1.2;

/** Gives a value for each sample in turn. */
type Stream = () => number;

/** In cycles a sample. */
function glide([from, to = from]: Glide, samples: number): Stream {
  const step = (to / from) ** (1 / samples);
  let cycles = from / SAMPLE_RATE / step;
  return () => (cycles *= step);
}

function sine(pitch: Stream): Stream {
  let angle = 0;
  return () => {
    angle += 2 * Math.PI * pitch();
    return Math.sin(angle);
  };
}

/** Its jump is rounded over two samples (a polyBLEP), so that it does not alias. */
function saw(pitch: Stream): Stream {
  let phase = 0.5;
  return () => {
    const step = pitch();
    phase = (phase + step) % 1;
    const nearJump = Math.max(1 - Math.min(phase, 1 - phase) / step, 0);
    return 2 * phase - 1 + Math.sign(0.5 - phase) * nearJump ** 2;
  };
}

function whiteNoise(seed: number): Stream {
  let state = seed | 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state / 2 ** 31;
  };
}

/** A state-variable filter, which is stable up to about 7 kHz. */
function filtered(source: Stream, corner: Stream, pass: 'low' | 'band'): Stream {
  let [low, band] = [0, 0];
  return () => {
    const rate = 2 * Math.sin(Math.PI * corner());
    low += rate * band;
    band += rate * (source() - low - DAMPING * band);
    // A low band lets less through, so this keeps all bands equally loud.
    return pass === 'low' ? low : band / Math.sqrt(rate);
  };
}

function streamOf({ wave, hertz, brightness = USUAL_BRIGHTNESS }: Layer, samples: number): Stream {
  const pitch = glide(hertz, samples);
  if (wave === 'sine') return sine(pitch);
  if (wave === 'saw') return filtered(saw(pitch), glide(brightness, samples), 'low');
  return filtered(whiteNoise(hertz[0]), pitch, 'band');
}

function render(layer: Layer): Float32Array {
  const { seconds, gain, attack = CLICKLESS_ATTACK, hold = 0 } = layer;
  const samples = new Float32Array(Math.floor(seconds * SAMPLE_RATE));
  const next = streamOf(layer, samples.length);
  for (let index = 0; index < samples.length; index++) {
    const time = index / SAMPLE_RATE;
    const left = Math.min((seconds - time) / (seconds - attack - hold), 1);
    samples[index] = gain * Math.min(time / attack, left * left * left) * next();
  }
  return samples;
}

/** Without `loopSeconds`, it lasts as long as its layers do. */
export function synthesise(
  layers: readonly Layer[],
  loopSeconds?: number,
): Float32Array<ArrayBuffer> {
  const length =
    loopSeconds ?? Math.max(...layers.map(({ delay = 0, seconds }) => delay + seconds));
  const mixed = new Float32Array(Math.ceil(length * SAMPLE_RATE));
  // Music plays the same few notes over and over.
  const rendered = new Map<string, Float32Array>();
  for (const { delay = 0, ...layer } of layers) {
    const key = JSON.stringify(layer);
    const samples = rendered.get(key) ?? render(layer);
    rendered.set(key, samples);
    const start = Math.round(delay * SAMPLE_RATE);
    for (let index = 0; index < samples.length; index++) {
      // What runs past the end wraps round, so that a loop has no seam.
      const at = (start + index) % mixed.length;
      mixed[at] = (mixed[at] ?? 0) + (samples[index] ?? 0);
    }
  }
  // Saturation gives a blow its crunch, and keeps any sum of layers in range.
  return mixed.map(Math.tanh);
}

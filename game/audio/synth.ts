/** Turns layers of tone and filtered noise into samples. The game ships no sound files. */

export const SAMPLE_RATE = 44_100;

export interface Layer {
  /** `saw` is a few harmonics only, so that it does not alias. */
  readonly wave: 'sine' | 'saw' | 'noise';
  /** The pitch, or the middle of the noise's band. It glides from the first to the second. */
  readonly hertz: readonly [from: number, to?: number];
  readonly seconds: number;
  readonly gain: number;
  /** Seconds before it begins, and from then to its loudest. */
  readonly delay?: number;
  readonly attack?: number;
}

const CLICKLESS_ATTACK = 0.002;
const SAW_HARMONICS = 6;
const BAND_DAMPING = 1.2;

type Oscillator = (cyclesPerSample: number) => number;

function tone(harmonics: number): Oscillator {
  let angle = 0;
  return (cycles) => {
    angle += 2 * Math.PI * cycles;
    let sum = 0;
    for (let harmonic = 1; harmonic <= harmonics; harmonic++) {
      sum += Math.sin(angle * harmonic) / harmonic;
    }
    return sum;
  };
}

/** Seeded white noise through a state-variable band-pass, which is stable up to about 7 kHz. */
function noise(): Oscillator {
  let [seed, low, band] = [1, 0, 0];
  return (cycles) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
    const rate = 2 * Math.sin(Math.PI * cycles);
    low += rate * band;
    band += rate * (seed / 2 ** 31 - low - BAND_DAMPING * band);
    // A low band lets less through, so this keeps all bands equally loud.
    return band / Math.sqrt(rate);
  };
}

function addLayer(samples: Float32Array, layer: Layer): void {
  const { wave, seconds, gain, delay = 0, attack = CLICKLESS_ATTACK } = layer;
  const [from, to = from] = layer.hertz;
  const oscillator = wave === 'noise' ? noise() : tone(wave === 'saw' ? SAW_HARMONICS : 1);
  const start = Math.round(delay * SAMPLE_RATE);
  for (let index = 0; index < seconds * SAMPLE_RATE; index++) {
    const time = index / SAMPLE_RATE;
    const loudness = time < attack ? time / attack : ((seconds - time) / (seconds - attack)) ** 3;
    const hertz = from * (to / from) ** (time / seconds);
    // What runs past the end wraps round, so that a loop has no seam.
    const at = (start + index) % samples.length;
    samples[at] = (samples[at] ?? 0) + gain * loudness * oscillator(hertz / SAMPLE_RATE);
  }
}

/** Without `loopSeconds`, it lasts as long as its layers do. */
export function synthesise(layers: readonly Layer[], loopSeconds?: number) {
  const length =
    loopSeconds ?? Math.max(...layers.map(({ delay = 0, seconds }) => delay + seconds));
  const samples = new Float32Array(Math.ceil(length * SAMPLE_RATE));
  for (const layer of layers) addLayer(samples, layer);
  // Saturation gives a blow its crunch, and keeps any sum of layers in range.
  return samples.map(Math.tanh);
}

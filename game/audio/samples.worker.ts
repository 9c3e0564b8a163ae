/** Synthesises every sound, off the page's thread, and posts each as it is done. */
import { TRACKS, type Track } from './music.ts';
import { perform } from './score.ts';
import { synthesise } from './synth.ts';
import { VOICES, type Voice } from './voices.ts';

export interface Sound {
  readonly name: Voice | Track;
  readonly samples: Float32Array<ArrayBuffer>;
}

function post(sound: Sound): void {
  self.postMessage(sound, { transfer: [sound.samples.buffer] });
}

for (const name of Object.keys(VOICES) as Voice[])
  post({ name, samples: synthesise(VOICES[name]) });
for (const name of Object.keys(TRACKS) as Track[]) {
  const { layers, seconds } = perform(TRACKS[name]);
  post({ name, samples: synthesise(layers, seconds) });
}
self.close();

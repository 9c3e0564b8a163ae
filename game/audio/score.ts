/** A notation for looping music, and its translation into layers for the synthesiser. */
import type { Layer } from './synth.ts';

const STEPS_PER_BAR = 16;

/** A root, in semitones from the key's, and whether its third is minor or major. */
export type Chord = readonly [root: number, third: 3 | 4];

export type Instrument = (hertz: number, seconds: number) => readonly Layer[];

export interface Part {
  /**
   * Repeated to the end of the section. A character is a sixteenth: a dot rests, a dash holds, and
   * a digit in base 36 counts up the bar's chord from its root, or in a melody, semitones from the key's.
   */
  readonly bars: readonly string[];
  readonly isMelody?: boolean;
  readonly instrument: Instrument;
}

export interface Score {
  readonly beatsPerMinute: number;
  readonly keyHertz: number;
  /** A chord a bar. */
  readonly sections: readonly { readonly chords: readonly Chord[]; readonly parts: Part[] }[];
}

const chordTone = ([root, third]: Chord, count: number): number =>
  root + ([0, third, 7][count % 3] ?? 0) + 12 * Math.floor(count / 3);

export function perform(score: Score): { layers: Layer[]; seconds: number } {
  const stepSeconds = 60 / score.beatsPerMinute / 4;
  const layers: Layer[] = [];
  let barStart = 0;
  for (const { chords, parts } of score.sections) {
    for (const [bar, chord] of chords.entries()) {
      for (const { bars, isMelody, instrument } of parts) {
        for (const { 0: note, index } of (bars[bar % bars.length] ?? '').matchAll(/\w-*/g)) {
          const count = Number.parseInt(note, 36);
          const hertz = score.keyHertz * 2 ** ((isMelody ? count : chordTone(chord, count)) / 12);
          for (const layer of instrument(hertz, note.length * stepSeconds)) {
            layers.push({ ...layer, delay: (layer.delay ?? 0) + (barStart + index) * stepSeconds });
          }
        }
      }
      barStart += STEPS_PER_BAR;
    }
  }
  return { layers, seconds: barStart * stepSeconds };
}

/** Splits a line into the pieces that can be drawn one by one and still read properly. */

/** Scripts that run left to right, and whose letters keep their shape whatever stands beside them. */
const STANDS_ALONE =
  /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Common}\p{sc=Inherited}]*$/u;
const RIGHT_TO_LEFT =
  /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

const graphemes = new Intl.Segmenter(undefined, { granularity: 'grapheme' });

/** A line in any other script stays whole, for the browser to join its letters and order them. */
export function clustersOf(line: string): string[] {
  if (!STANDS_ALONE.test(line)) return [line];
  return Array.from(graphemes.segment(line), ({ segment }) => segment);
}

export const directionOf = (cluster: string): 'ltr' | 'rtl' =>
  RIGHT_TO_LEFT.test(cluster) ? 'rtl' : 'ltr';

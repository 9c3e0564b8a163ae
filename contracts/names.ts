/** What people type as names and notes. It is only ever shown as text. */
import { z } from 'zod';

/** A player's or a fighter's must fit over a health bar. */
export const LONGEST_NAME = 16;

/** On one line, without control characters, halves of an emoji, and marks that turn the text round. */
export function tidyText(text: string): string {
  const line = text.replace(/[\t\n\r]/g, ' ');
  const plain = line.replace(/[\p{Cc}\p{Cs}\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu, '');
  return plain.replace(/\s+/g, ' ').trim();
}

export function tidyName(name: string): string {
  return [...tidyText(name)].slice(0, LONGEST_NAME).join('').trim();
}

const atMost = (longest: number, subject: string) =>
  z.string().max(longest, `${subject} has at most ${longest.toLocaleString('en')} characters.`);

export function plainText(ifEmpty: string, longest: number, subject: string) {
  return z.string(ifEmpty).transform(tidyText).pipe(atMost(longest, subject).min(1, ifEmpty));
}

export function optionalText(longest: number, subject: string) {
  return z.string().default('').transform(tidyText).pipe(atMost(longest, subject));
}

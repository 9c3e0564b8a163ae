/** The names that players and fighters go by. They must fit over a health bar. */

export const LONGEST_NAME = 16;

/** Without control characters, halves of an emoji, and marks that turn the text round. */
export function tidyName(name: string): string {
  const plain = name.replace(/[\p{Cc}\p{Cs}\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu, '');
  return [...plain.replace(/\s+/g, ' ').trim()].slice(0, LONGEST_NAME).join('').trim();
}

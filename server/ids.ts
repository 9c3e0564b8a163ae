import { randomBytes } from 'node:crypto';

/** 96 random bits: an unlisted arena is as secret as its id. */
export function newId(): string {
  return randomBytes(12).toString('hex');
}

import { randomBytes } from 'node:crypto';
import { Rejection } from './rejection.ts';

/** 96 random bits: an unlisted arena is as secret as its id. */
export function newId(): string {
  return randomBytes(12).toString('hex');
}

/**
 * A server action's arguments come from the browser, whatever their declared type, and Prisma
 * reads `undefined` or an object in an id's place as a filter that matches many rows.
 */
export function assertId(id: unknown): void {
  if (typeof id !== 'string') throw new Rejection('invalid', 'That is not an id.');
}

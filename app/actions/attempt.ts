import { redirect } from 'next/navigation';
import type { FormOutcome } from '#components/site/Form.tsx';
import { Rejection } from '#server/rejection.ts';

/** Turns a rejection into the form's message. When `work` returns a path, the browser goes there. */
export async function attempt(work: () => Promise<unknown>): Promise<FormOutcome> {
  let destination: unknown;
  try {
    destination = await work();
  } catch (error) {
    if (error instanceof Rejection) return { error: error.message };
    throw error;
  }
  return typeof destination === 'string' ? redirect(destination) : {};
}

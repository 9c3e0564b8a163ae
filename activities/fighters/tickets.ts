/** The id of a generation on Hunyuan3D's server, kept where any attempt and any worker finds it. */
import { z } from 'zod';
import { generationTicket } from '#contracts/fighter-workflow.ts';
import type { Blobs } from '#server/blobs.ts';

/** Of the one that the server was sent last, until that is seen to have ended. */
export const LATEST = 'generation';

/** `at` is in milliseconds since 1970. */
const keptTicket = generationTicket.extend({ at: z.number() });
export type Ticket = z.infer<typeof keptTicket>;

export const secondsSince = ({ at }: Ticket): number => (Date.now() - at) / 1000;

export async function readTicket(blobs: Blobs, key: string): Promise<Ticket | null> {
  return keptTicket.nullable().parse(await blobs.readJson(`${key}/ticket.json`));
}

export function keepTicket(blobs: Blobs, key: string, ticket: Ticket): Promise<void> {
  return blobs.put(`${key}/ticket.json`, JSON.stringify(ticket));
}

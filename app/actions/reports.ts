'use server';

import type { ThingKind } from '#contracts/moderation.ts';
import { fileReport } from '#server/admin/reports.ts';
import { clientAddress } from '#server/web/client-address.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';
import { attempt } from './attempt.ts';
import { fieldsOf } from './fields.ts';

export async function reportAction(kind: ThingKind, id: string, form: FormData) {
  return attempt(async () => {
    const sender = { viewer: await currentViewer(), address: await clientAddress() };
    await fileReport(site().backend, sender, { kind, id }, fieldsOf(form));
  });
}

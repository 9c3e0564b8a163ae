import type { Backend } from '../backend.ts';
import { log } from '../log.ts';
import { sendMail } from '../mail.ts';

/**
 * Tells those who want mail that they are approved. A mail that fails undoes nothing. It holds
 * nothing that a user wrote: whoever signed up may not own the mailbox.
 */
export async function mailApproval(backend: Backend, ids: string[], publicUrl: string) {
  if (backend.settings.mail === undefined) return;
  const users = await backend.db.user.findMany({
    where: { id: { in: ids }, approval: 'approved', wantsMail: true, deletedAt: null },
  });
  const subject = 'Your Splat Fighter account is approved';
  const text = `An admin has approved your account. Film a room, and send it here:\n\n${publicUrl}/upload`;
  for (const { id, email } of users) {
    await sendMail(backend, { to: email, subject, text }).catch((err: unknown) =>
      log.warn({ err, userId: id }, 'The mail about an approval was not sent.'),
    );
  }
}

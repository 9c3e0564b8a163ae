import { createTransport } from 'nodemailer';
import type { Backend } from './backend.ts';

export interface Mail {
  to: string;
  subject: string;
  /** Plain text, so that what people have written stays text. */
  text: string;
}

const PATIENCE_MS = 20_000;

/** Throws unless the SMTP server has taken it. See first that `settings.mail` is set. */
export async function sendMail({ settings }: Backend, { to, subject, text }: Mail): Promise<void> {
  if (settings.mail === undefined) throw new Error('No mail server is set.');
  const { url, from } = settings.mail;
  const transport = createTransport({
    url,
    connectionTimeout: PATIENCE_MS,
    greetingTimeout: PATIENCE_MS,
    socketTimeout: PATIENCE_MS,
  });
  const headers = { 'Auto-Submitted': 'auto-generated' };
  await transport.sendMail({ from, to: { name: '', address: to }, subject, text, headers });
}

/** Reports of abuse, and what they are about. */
import { z } from 'zod';
import { optionalText, plainText } from './names.ts';

export const thingKind = z.enum(['arena', 'fighter']);

export const REPORT_REASONS = {
  privacy: 'It shows me, or my home, without my consent',
  abuse: 'It is abusive, sexual or illegal',
  rights: 'It is my work, used without permission',
  other: 'Something else',
} as const;
export const reportReason = z.enum(['privacy', 'abuse', 'rights', 'other'], 'Pick a reason.');

export const LONGEST_REPORT = 1000;
export const LONGEST_NOTE = 200;

export const newReport = z.object({
  reason: reportReason,
  text: optionalText(LONGEST_REPORT, 'A report'),
});

/** What an admin tells the person whom a decision hits. */
export const adminNote = optionalText(LONGEST_NOTE, 'A reason');
export const adminReason = plainText('Give a reason. They will see it.', LONGEST_NOTE, 'A reason');

export const pathOf = (kind: ThingKind, id: string): string => `/${kind}s/${id}`;

export type ThingKind = z.infer<typeof thingKind>;
export type ReportReason = z.infer<typeof reportReason>;

/** What admins send, and what their pages show. */
import { z } from 'zod';
import { approval, type Viewer } from './account.ts';
import { pageNumber, searchText } from './gallery.ts';
import { type JobProblem, type JobStatus, jobStatus } from './job.ts';
import type { ReportReason, ThingKind } from './moderation.ts';
import { optionalText } from './names.ts';
import type { Quality } from './settings.ts';

export const ADMIN_PAGE = 25;
export const LONGEST_LABEL = 60;
export const MOST_INVITED = 1000;
export const LONGEST_INVITATION_DAYS = 90;
export const GIGABYTE = 1e9;

/** An id, or the hash that stands for an invitation. */
export const rowId = z.string('That is not an id.').regex(/^[\w-]{1,128}$/, 'That is not an id.');

export const signUpDecision = z.enum(['approved', 'rejected'], 'Approve or reject.');
export const chosenAccounts = z
  .array(rowId, 'Choose at least one account.')
  .min(1, 'Choose at least one account.')
  .max(ADMIN_PAGE, `Choose at most ${ADMIN_PAGE} accounts at a time.`);

function typedNumber(subject: string, least: number, most: number, isWhole = true) {
  const kind = isWhole ? 'a whole number' : 'a number';
  const fault = `${subject} must be ${kind} from ${least} to ${most.toLocaleString('en')}.`;
  const number = z.number(fault).min(least, fault).max(most, fault);
  const text = z.string(fault).trim().min(1, fault);
  return text.transform(Number).pipe(isWhole ? number.int(fault) : number);
}

const orUsual = (schema: z.ZodType<number>) =>
  z.preprocess((text) => (text === '' ? null : text), schema.nullable());

/** An empty field stands for the limit in the settings. */
export const quotaForm = z.object({
  gigabytes: orUsual(typedNumber('Storage', 0, 100_000, false)),
  unfinishedJobs: orUsual(typedNumber('Unfinished jobs', 0, 1000)),
  uploadsPerDay: orUsual(typedNumber('Uploads a day', 0, 100_000)),
});

export const newInvitation = z.object({
  label: optionalText(LONGEST_LABEL, 'A label'),
  uses: typedNumber('The number of people', 1, MOST_INVITED),
  days: typedNumber('The number of days', 1, LONGEST_INVITATION_DAYS),
});

/** These stand in a page's address. A mangled one gives the first page of everything. */
export const listQuery = z.object({ q: searchText, page: pageNumber });
export const accountFilter = z.enum([...approval.exclude(['pending']).options, 'admin']);
export const accountsQuery = listQuery.extend({
  only: accountFilter.optional().catch(undefined),
  /** The page of the approval queue. */
  queue: pageNumber,
});
export const jobsQuery = listQuery.extend({ only: jobStatus.optional().catch(undefined) });
export const reportsQuery = z.object({
  page: pageNumber,
  only: z.literal('down').optional().catch(undefined),
});

export const ADMIN_DEEDS = {
  approve: 'Approved',
  reject: 'Rejected',
  suspend: 'Suspended',
  reinstate: 'Reinstated',
  promote: 'Promoted',
  demote: 'Demoted',
  quota: 'Set the quotas of',
  reset: 'Made a reset link for',
  invite: 'Made an invitation',
  revoke: 'Revoked an invitation',
  retry: 'Retried',
  cancel: 'Cancelled',
  dismiss: 'Dismissed reports of',
  'take-down': 'Took down',
  restore: 'Restored',
} as const;

export type AdminDeed = keyof typeof ADMIN_DEEDS;
export type SignUpDecision = z.infer<typeof signUpDecision>;
export type ListQuery = z.infer<typeof listQuery>;
export type AccountsQuery = z.infer<typeof accountsQuery>;
export type JobsQuery = z.infer<typeof jobsQuery>;

export interface Paged<Item> {
  items: Item[];
  page: number;
  total: number;
}

export type Person = Pick<Viewer, 'id' | 'name' | 'email'>;
export type Member = Viewer & { createdAt: Date };

export interface Invitation {
  hash: string;
  label: string;
  by: Person;
  usesLeft: number;
  expiresAt: Date;
}

export interface StageTiming {
  name: string;
  /** Null until it has finished. */
  seconds: number | null;
  backend: string | null;
}

export interface JobRecord {
  id: string;
  name: string;
  makes: ThingKind | 'edit';
  quality: Quality;
  /** Null for a job from the command line. */
  owner: Person | null;
  status: JobStatus;
  /** The kind of worker at which it waits for a turn. */
  waitsFor: string | null;
  isCancelling: boolean;
  canRetry: boolean;
  problem: JobProblem | null;
  createdAt: Date;
  endedAt: Date | null;
  stages: StageTiming[];
}

export interface LaneLoad {
  lane: string;
  working: number;
  waiting: number;
  longestWaitSince: Date | null;
}

/** In bytes. */
export interface StorageUse {
  made: number;
  /** The full sizes of the uploads that are still on their way. */
  arriving: number;
  database: number;
  /** Of the web server's disk. Null if it cannot be told. */
  free: number | null;
  isInBucket: boolean;
}

export interface AccountStorage {
  owner: Person | null;
  things: number;
  bytes: number;
  allowed: number | null;
}

export interface ModeratedThing {
  kind: ThingKind;
  id: string;
  name: string;
  owner: Person | null;
  takenDown: string | null;
}

export interface ReportedThing extends ModeratedThing {
  /** Whether its page opens for this admin. */
  isVisible: boolean;
  count: number;
  /** The newest few, the newest first. */
  reports: { id: string; reason: ReportReason; text: string; createdAt: Date }[];
  newestAt: Date;
}

export interface LogEntry {
  id: number;
  deed: string;
  /** Null once that account is deleted. */
  admin: Person | null;
  user: Person | null;
  path: string | null;
  detail: string;
  createdAt: Date;
}

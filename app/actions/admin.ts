'use server';

import { refresh } from 'next/cache';
import { after } from 'next/server';
import type { LinkOutcome } from '#components/site/admin/LinkMaker.tsx';
import type { Role, Viewer } from '#contracts/account.ts';
import type { SignUpDecision } from '#contracts/admin.ts';
import { cancelAnyJob, retryAnyJob } from '#server/admin/jobs.ts';
import { invite, makeResetLink, revokeInvitation } from '#server/admin/links.ts';
import { setQuota } from '#server/admin/quotas.ts';
import { dismissReports } from '#server/admin/reports.ts';
import { decideSignUps, reinstate, setRole, suspend } from '#server/admin/standing.ts';
import { restore, takeDown } from '#server/admin/take-downs.ts';
import { mailApproval } from '#server/admin/welcome.ts';
import type { Backend } from '#server/backend.ts';
import { currentViewer } from '#server/web/session.ts';
import { publicUrl, site } from '#server/web/site.ts';
import { attempt } from './attempt.ts';
import { fieldsOf } from './fields.ts';

/** Each of the server's functions checks the admin and the arguments itself. */
type Work<Result> = (backend: Backend, viewer: Viewer | null) => Promise<Result>;

function act(work: Work<void>) {
  return attempt(async () => {
    await work(site().backend, await currentViewer());
    refresh();
  });
}

async function makeLink(work: Work<string>): Promise<LinkOutcome> {
  let link: string | undefined;
  const outcome = await act(async (...caller) => {
    link = publicUrl() + (await work(...caller));
  });
  return { ...outcome, link };
}

export async function decideSignUpsAction(ids: string[], decision: SignUpDecision, note: string) {
  return act(async (backend, viewer) => {
    const decided = await decideSignUps(backend, viewer, { ids, decision, note });
    after(() => mailApproval(backend, decided, publicUrl()));
  });
}

export async function suspendAction(id: string, form: FormData) {
  return act((...caller) => suspend(...caller, id, fieldsOf(form).reason));
}

export async function reinstateAction(id: string) {
  return act((...caller) => reinstate(...caller, id));
}

export async function setRoleAction(id: string, role: Role) {
  return act((...caller) => setRole(...caller, id, role));
}

export async function setQuotaAction(id: string, form: FormData) {
  return act((...caller) => setQuota(...caller, id, fieldsOf(form)));
}

export async function makeResetLinkAction(id: string) {
  return makeLink((...caller) => makeResetLink(...caller, id));
}

export async function inviteAction(form: FormData) {
  return makeLink((...caller) => invite(...caller, fieldsOf(form)));
}

export async function revokeInvitationAction(hash: string) {
  return act((...caller) => revokeInvitation(...caller, hash));
}

export async function retryAnyJobAction(id: string) {
  return act((...caller) => retryAnyJob(...caller, id));
}

export async function cancelAnyJobAction(id: string) {
  return act((...caller) => cancelAnyJob(...caller, id));
}

export async function dismissReportsAction(id: string, until: string) {
  return act((...caller) => dismissReports(...caller, id, until));
}

export async function takeDownAction(id: string, form: FormData) {
  return act((...caller) => takeDown(...caller, id, fieldsOf(form).reason));
}

export async function restoreAction(id: string) {
  return act((...caller) => restore(...caller, id));
}

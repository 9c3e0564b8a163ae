'use server';

import { refresh } from 'next/cache';
import { signUp } from '#server/accounts/accounts.ts';
import { decideApproval } from '#server/accounts/approval.ts';
import { createFirstAdmin } from '#server/accounts/setup.ts';
import { beginSession, currentViewer, endSession } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';
import { attempt } from './attempt.ts';

/** Only paths on this site, so that a crafted link cannot send someone elsewhere. */
function localPath(wanted: string): string {
  return /^(\/[\w-]+)+$/.test(wanted) ? wanted : '/upload';
}

export async function signInAction(next: string, form: FormData) {
  return attempt(async () => {
    await beginSession(Object.fromEntries(form));
    return localPath(next);
  });
}

export async function signUpAction(form: FormData) {
  return attempt(async () => {
    await signUp(site().backend, Object.fromEntries(form));
    await beginSession(Object.fromEntries(form));
    return '/upload';
  });
}

export async function setUpAction(token: string, form: FormData) {
  return attempt(async () => {
    await createFirstAdmin(site().backend, token, Object.fromEntries(form));
    await beginSession(Object.fromEntries(form));
    return '/upload';
  });
}

export async function signOutAction() {
  return attempt(async () => {
    await endSession();
    return '/';
  });
}

export async function decideApprovalAction(id: string, isApproved: boolean) {
  return attempt(async () => {
    const approval = isApproved ? 'approved' : 'rejected';
    await decideApproval(site().backend, await currentViewer(), id, approval);
    refresh();
  });
}

'use server';

import { refresh } from 'next/cache';
import { after } from 'next/server';
import { assertSignedIn, signUp } from '#server/accounts/accounts.ts';
import { changePassword, signOutEverywhere } from '#server/accounts/credentials.ts';
import { deleteAccount } from '#server/accounts/deletion.ts';
import { disconnectProvider } from '#server/accounts/identities.ts';
import { acceptInvitation, signUpInvited } from '#server/accounts/invitations.ts';
import { changeProfile } from '#server/accounts/profile.ts';
import { acceptResetRequest, mailResetLink, resetPassword } from '#server/accounts/reset.ts';
import { createFirstAdmin } from '#server/accounts/setup.ts';
import { log } from '#server/log.ts';
import { clientAddress } from '#server/web/client-address.ts';
import {
  beginSession,
  currentViewer,
  endSession,
  leaveForProvider,
  signInWithPassword,
} from '#server/web/session.ts';
import { publicUrl, site } from '#server/web/site.ts';
import { attempt } from './attempt.ts';
import { fieldsOf } from './fields.ts';

/** Only paths on this site, so that a crafted link cannot send someone elsewhere. */
function localPath(wanted: unknown): string {
  return typeof wanted === 'string' && /^(\/[\w-]+){1,8}$/.test(wanted) ? wanted : '/upload';
}

export async function signInAction(next: string, form: FormData) {
  return attempt(async () => {
    await signInWithPassword(fieldsOf(form));
    return localPath(next);
  });
}

export async function providerSignInAction(next: string, provider: string) {
  return attempt(async () => {
    // Or the provider would be connected to whoever was signed in.
    if (await currentViewer()) await endSession();
    return leaveForProvider(provider, localPath(next));
  });
}

export async function signUpAction(form: FormData) {
  return attempt(async () => {
    await beginSession(await signUp(site().backend, fieldsOf(form), await clientAddress()));
    return '/upload';
  });
}

export async function signUpInvitedAction(token: string, form: FormData) {
  return attempt(async () => {
    const address = await clientAddress();
    await beginSession(await signUpInvited(site().backend, token, fieldsOf(form), address));
    return '/upload';
  });
}

export async function acceptInvitationAction(token: string) {
  return attempt(async () => {
    await acceptInvitation(site().backend, await currentViewer(), token);
    return '/upload';
  });
}

export async function setUpAction(token: string, form: FormData) {
  return attempt(async () => {
    const address = await clientAddress();
    await beginSession(await createFirstAdmin(site().backend, token, fieldsOf(form), address));
    return '/upload';
  });
}

export async function signOutAction() {
  return attempt(async () => {
    await endSession();
    return '/';
  });
}

export async function signOutEverywhereAction() {
  return attempt(async () => {
    await signOutEverywhere(site().backend, await currentViewer());
    await endSession();
    return '/sign-in';
  });
}

export async function requestResetAction(form: FormData) {
  return attempt(async () => {
    const { backend } = site();
    const email = await acceptResetRequest(backend, fieldsOf(form), await clientAddress());
    after(() =>
      mailResetLink(backend, email, publicUrl()).catch((error: Error) => {
        log.error({ problem: error.message }, 'A reset link could not be mailed');
      }),
    );
    return '/forgot?sent';
  });
}

export async function resetPasswordAction(token: string, form: FormData) {
  return attempt(async () => {
    const address = await clientAddress();
    await beginSession(await resetPassword(site().backend, token, fieldsOf(form), address));
    return '/account';
  });
}

export async function changePasswordAction(form: FormData) {
  return attempt(async () => {
    const [viewer, address] = [await currentViewer(), await clientAddress()];
    await beginSession(await changePassword(site().backend, viewer, fieldsOf(form), address));
  });
}

export async function changeProfileAction(form: FormData) {
  return attempt(async () => {
    await changeProfile(site().backend, await currentViewer(), fieldsOf(form));
    refresh();
  });
}

export async function connectProviderAction(provider: string) {
  return attempt(async () => {
    assertSignedIn(await currentViewer());
    return leaveForProvider(provider, '/account');
  });
}

export async function disconnectProviderAction(provider: string) {
  return attempt(async () => {
    await disconnectProvider(site().backend, await currentViewer(), provider);
    refresh();
  });
}

export async function deleteAccountAction(form: FormData) {
  return attempt(async () => {
    const [viewer, address] = [await currentViewer(), await clientAddress()];
    await deleteAccount(site().backend, viewer, fieldsOf(form), address);
    await endSession();
    return '/sign-up?deleted';
  });
}

/** Whose call of each server action is carried out. */
import { hashOf } from '#server/accounts/tokens.ts';
import { newId } from '#server/ids.ts';
import { PASSWORD, VIEWERS } from './scene.ts';

const ANYONE = VIEWERS;
const SIGNED_IN = VIEWERS.slice(1);
const APPROVED = ['owner', 'other', 'admin'];
const OWNER = ['owner'];
const ADMIN = ['admin'];

function form(fields = {}) {
  const data = new FormData();
  for (const [name, value] of Object.entries(fields)) data.set(name, String(value));
  return data;
}

const newcomer = () => form({ name: 'New', email: `${newId()}@example.test`, password: PASSWORD });
const reason = () => form({ reason: 'Against the rules' });
const row = (name, allowed, args, more = {}) => ({ name, allowed, args, ...more });
/** Once with a private thing of the owner's, once with a public one, once with one's own. */
const owners = (name, ownAllowed, args) => [
  row(name, OWNER, args),
  row(name, OWNER, args, { visibility: 'public' }),
  row(name, ownAllowed, args, { isOwn: true }),
];
const sharing = { name: 'Den', visibility: 'public' };

export const ACTIONS = [
  row('signUpAction', ANYONE, () => [newcomer()]),
  row('signUpInvitedAction', ANYONE, (scene) => [scene.invitation(), newcomer()]),
  row('signUpInvitedAction', [], () => ['wrong', newcomer()]),
  row('acceptInvitationAction', ['pending'], (scene) => [scene.invitation()]),
  row('setUpAction', [], () => ['wrong', newcomer()]),
  row('signInAction', SIGNED_IN, async (scene) => [
    '/jobs',
    form({ email: (await scene.viewer())?.email ?? 'no@example.test', password: PASSWORD }),
  ]),
  row('signOutAction', ANYONE, () => []),
  row('signOutEverywhereAction', SIGNED_IN, () => []),
  row('resetPasswordAction', ANYONE, (scene) => [scene.reset(), form({ password: PASSWORD })]),
  row('resetPasswordAction', [], (scene) => [scene.pass(), form({ password: PASSWORD })]),
  row('changePasswordAction', SIGNED_IN, () => [
    form({ current: PASSWORD, password: 'another one' }),
  ]),
  row('changeProfileAction', SIGNED_IN, () => [form({ name: 'Renamed' })]),
  row('deleteAccountAction', SIGNED_IN, async (scene) => {
    await scene.member({ role: 'admin' });
    return [form({ confirmation: PASSWORD })];
  }),
  row('requestResetAction', ANYONE, () => [form({ email: 'no@example.test' })]),
  row('providerSignInAction', ANYONE, () => ['/jobs', 'github']),
  row('connectProviderAction', SIGNED_IN, () => ['github']),
  row('disconnectProviderAction', SIGNED_IN, () => ['github']),

  ...owners('changeArenaAction', SIGNED_IN, (scene) => [scene.arena(), form(sharing)]),
  ...owners('deleteRoomAction', SIGNED_IN, (scene) => [scene.arena()]),
  ...owners('correctScaleAction', APPROVED, (scene) => [
    scene.arena(),
    form({ revision: 1, factor: 2 }),
  ]),
  ...owners('acceptPropsAction', APPROVED, (scene) => [scene.arena(), form({ prop: 'chair' })]),
  ...owners('cancelJobAction', SIGNED_IN, (scene) => [scene.job('running')]),
  ...owners('retryJobAction', APPROVED, (scene) => [scene.job('failed')]),
  ...owners('discardUploadAction', SIGNED_IN, (scene) => [scene.upload()]),
  ...owners('saveFighterAction', SIGNED_IN, (scene) => [
    scene.fighter(),
    form({ ...sharing, base: 'kicker', portrait: 'calm' }),
  ]),
  row('deleteReplayAction', ['owner', 'admin'], (scene) => [scene.replay()]),
  ...owners('deleteFighterAction', SIGNED_IN, (scene) => [scene.fighter()]),
  ...[
    ['private', OWNER],
    ['public', ANYONE],
  ].map(([visibility, allowed]) =>
    row('reportAction', allowed, (scene) => ['arena', scene.arena(), form({ reason: 'abuse' })], {
      visibility,
    }),
  ),

  row('decideSignUpsAction', ADMIN, async (scene) => [
    [await scene.member({ approval: 'pending' })],
    'approved',
    '',
  ]),
  row('suspendAction', ADMIN, (scene) => [scene.member(), reason()]),
  row('reinstateAction', ADMIN, (scene) => [scene.member({ approval: 'suspended' })]),
  row('setRoleAction', ADMIN, (scene) => [scene.member(), 'admin']),
  row('setQuotaAction', ADMIN, (scene) => [
    scene.member(),
    form({ gigabytes: 1, unfinishedJobs: 1, uploadsPerDay: 1 }),
  ]),
  row('makeResetLinkAction', ADMIN, (scene) => [scene.member()]),
  row('inviteAction', ADMIN, () => [form({ uses: 1, days: 1 })]),
  row('revokeInvitationAction', ADMIN, (scene) => [scene.invitation().then(hashOf)]),
  row('retryAnyJobAction', ADMIN, (scene) => [scene.job('failed')]),
  row('cancelAnyJobAction', ADMIN, (scene) => [scene.job('running')]),
  row('dismissReportsAction', ADMIN, (scene) => [scene.arena(), new Date().toISOString()]),
  row('takeDownAction', ADMIN, (scene) => [scene.arena(), reason()], { visibility: 'public' }),
  row('restoreAction', ADMIN, async (scene) => {
    const id = await scene.arena();
    await scene.db.arena.update({ where: { id }, data: { takenDown: 'Against the rules' } });
    return [id];
  }),
];

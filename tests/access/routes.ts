/**
 * What each page, route and asset answers to:
 *
 *   anonymous, pending, suspended, owner, another member, admin
 *
 * The things asked for are the owner's, and private, unless a row says otherwise.
 */

import { BLANK_EDIT, EDITOR_SPLATS } from '#contracts/edit.ts';
import { FIGHTER_FILES } from '#contracts/fighter.ts';
import { writeFilm } from '#game/replay/film-file.ts';
import { FILM, RUN } from './scene.ts';

const all = (status) => Array(6).fill(status);
const ANYONE = all(200);
const NOBODY = all(404);
const OWNER = [404, 404, 404, 200, 404, 404];
const ADMIN = [404, 404, 404, 404, 404, 200];
/** The anonymous are sent to sign in. */
const SIGNED_IN = [307, 200, 200, 200, 200, 200];
const OWNERS_PAGE = [307, 404, 404, 200, 404, 404];
const approved = (status) => [401, 403, 403, status, status, status];
const approvedOwner = (status) => [401, 403, 403, status, 404, 404];

const row = (route, path, statuses, more = {}) => ({ route, path, statuses, ...more });
const plain = (path, statuses, more) => row(`GET ${path}`, () => path, statuses, more);

/** Follows the thing's visibility. Its owner keeps it whatever their standing. */
const shared = (route, path, status = 200) => [
  row(
    route,
    path,
    OWNER.map((it) => (it === 200 ? status : it)),
  ),
  row(route, path, all(status), { visibility: 'unlisted' }),
  row(route, path, all(status), { visibility: 'public' }),
  row(route, path, [404, ...all(status).slice(1)], { isOwn: true }),
];
/** Sharing the thing does not open this. */
const unshared = (route, path, statuses = OWNER, more = {}) =>
  ['private', 'public'].map((visibility) => row(route, path, statuses, { visibility, ...more }));

const arena = (rest) => async (scene) => `/arenas/${await scene.arena()}${rest}`;
const ofArena = (rest) => async (scene) => `/api${await arena(rest)(scene)}`;
const ofJob = (rest) => async (scene) => `/api/jobs/${await scene.arena()}${rest}`;
const ofFighter = (file) => async (scene) => `/api/fighters/${await scene.fighter()}/${file}`;
const ofReplay = (rest) => async (scene) => `/api/replays/${await scene.replay()}${rest}`;
const ofBoard = async (scene) => (await scene.time()).replace(/\/\w+$/, '');
const upload = async (scene) => `/api/uploads/${await scene.upload()}`;
/** A list, in which the owner's private things must not show to others. */
const listing = (path) =>
  row(
    `GET ${path}`,
    async (scene) => (await scene.arena()) && (await scene.fighter()) && path,
    ANYONE,
  );
const json = (body) => ({
  headers: { 'Content-Type': 'application/json' },
  body: JSON.stringify(body),
});
const tus = (headers = {}, body = undefined) => ({
  headers: { 'Tus-Resumable': '1.0.0', ...headers },
  body,
});

const POSTED_RUN = { headers: { 'x-player': '0'.repeat(32) }, body: JSON.stringify(RUN) };
const REVISION_FILE = 'GET /api/arenas/[id]/[revision]/[file]';
const REVEALED = 'GET /api/replays/[id]/[thing]/[file]';
const UPLOADS = '/api/uploads/[[...id]]';
const AUTH = '/api/auth/[...nextauth]';

export const ROWS = [
  ...['/', '/arenas', '/fighters', '/play', '/online', '/benchmark', '/api/arenas'].map(listing),
  ...['/upload', '/fighters/new', '/forgot', '/effects', '/api/health', '/api/news'].map((path) =>
    plain(path, ANYONE),
  ),
  ...['/sign-in', '/sign-up', '/credits'].map((path) => plain(path, ANYONE)),
  plain('/account', SIGNED_IN),
  plain('/api/account/export', [401, 200, 200, 200, 200, 200]),
  { ...listing('/jobs'), statuses: SIGNED_IN },
  row('GET /j/[code]', () => '/j/ABCDE', ANYONE),
  row('GET /setup/[token]', () => '/setup/wrong', ANYONE),
  row('GET /reset/[token]', async (scene) => `/reset/${await scene.reset()}`, ANYONE),
  row('GET /invite/[token]', async (scene) => `/invite/${await scene.invitation()}`, ANYONE),
  row('GET /phone/[token]', async (scene) => `/phone/${await scene.pass()}`, ANYONE),
  row(`GET ${AUTH}`, () => '/api/auth/session', ANYONE),
  row(`POST ${AUTH}`, () => '/api/auth/signout', all(302)),

  ...['', '/invitations', '/jobs', '/log', '/reports', '/system'].map((tab) =>
    plain(`/admin${tab}`, ADMIN),
  ),
  row(
    'GET /admin/accounts/[id]',
    async (scene) => `/admin/accounts/${await scene.member()}`,
    ADMIN,
  ),
  plain('/api/metrics', ADMIN),

  ...shared('GET /arenas/[id]', arena('')),
  ...shared('GET /arenas/[id]/fight', arena('/fight')),
  ...shared('POST /api/arenas/[id]/plays', ofArena('/plays'), 204),
  ...['manifest.json', 'room.spz', 'cover.jpg'].flatMap((file) =>
    shared(REVISION_FILE, ofArena(`/1/${file}`)),
  ),
  ...unshared(REVISION_FILE, ofArena('/2/manifest.json')),
  ...unshared(REVISION_FILE, ofArena('/1/master.ply'), NOBODY),
  ...unshared('GET /arenas/[id]/scale', arena('/scale')),
  ...unshared('GET /api/arenas/[id]/[revision]/measuring/[file]', ofArena('/1/measuring/0.jpg')),
  ...unshared('GET /arenas/[id]/edit', arena('/edit'), OWNERS_PAGE),
  ...unshared('GET /arenas/[id]/edit/fight', arena('/edit/fight')),
  ...unshared('GET /api/arenas/[id]/draft', ofArena('/draft')),
  ...[EDITOR_SPLATS, 'chair.jpg'].flatMap((file) =>
    unshared('GET /api/arenas/[id]/draft/[file]', ofArena(`/draft/${file}`)),
  ),
  ...[
    ['PUT /api/arenas/[id]/draft', ofArena('/draft'), json({ number: 0, edit: BLANK_EDIT })],
    [
      'POST /api/arenas/[id]/draft/bake',
      ofArena('/draft/bake'),
      json({ number: 0, isTrial: true }),
    ],
  ].flatMap(([route, path, sent]) => [
    ...unshared(route, path, approvedOwner(200), sent),
    row(route, path, approved(200), { ...sent, isOwn: true }),
  ]),

  ...shared('GET /fighters/[id]', async (scene) => `/fighters/${await scene.fighter()}`),
  ...['skin.json', ...FIGHTER_FILES].flatMap((file) =>
    shared('GET /api/fighters/[id]/[file]', ofFighter(file)),
  ),
  // tests/online has what a real pass opens.
  row(
    'GET /api/guests/[pass]/[alias]/[file]',
    async (scene) => `/api/guests/ABCDE-guess/${await scene.arena()}/room.spz`,
    NOBODY,
  ),

  ...shared('GET /api/leaderboards/[id]', ofBoard),
  row('GET /api/leaderboards/[id]', () => '/api/leaderboards/ladder', ANYONE),
  row('POST /api/leaderboards/[id]', ofBoard, OWNER, POSTED_RUN),
  row('POST /api/leaderboards/[id]', ofBoard, [200, 200, 403, 200, 200, 200], {
    ...POSTED_RUN,
    visibility: 'public',
  }),
  ...shared('GET /api/leaderboards/[id]/[entry]', (scene) => scene.time()),
  row('DELETE /api/leaderboards/[id]/[entry]', (scene) => scene.time(), OWNER),
  row('DELETE /api/leaderboards/[id]/[entry]', (scene) => scene.time(), OWNER.with(5, 200), {
    visibility: 'public',
  }),

  ...['/replays', '/replays/watch'].map(listing),
  row('POST /api/replays', () => '/api/replays', [401, 200, 403, 200, 200, 200], {
    body: await writeFilm(FILM),
  }),
  row('GET /replays/[id]', async (scene) => `/replays/${await scene.replay()}`, ANYONE),
  row('GET /api/replays/[id]', ofReplay(''), ANYONE),
  ...['/arena/manifest.json', '/arena/room.spz', '/0/fighter.glb'].flatMap((file) => [
    row(REVEALED, ofReplay(file), NOBODY),
    row(REVEALED, ofReplay(file), NOBODY, { reveals: true, isAnothers: true }),
    row(REVEALED, ofReplay(file), ANYONE, { reveals: true }),
  ]),
  ...['/arena/master.ply', '/1/fighter.glb'].map((file) =>
    row(REVEALED, ofReplay(file), NOBODY, { reveals: true }),
  ),

  ...unshared('GET /jobs/[id]', async (scene) => `/jobs/${await scene.arena()}`, OWNERS_PAGE),
  ...unshared('GET /api/jobs/[id]/progress', ofJob('/progress')),
  ...unshared('GET /api/jobs/[id]/[picture]', ofJob('/preview')),
  ...unshared('GET /api/jobs/[id]/[picture]', ofJob('/source'), NOBODY),
  row('DELETE /api/news/[id]', async (scene) => `/api/news/${await scene.arena()}`, OWNER),

  row('POST /api/passes', () => '/api/passes', approved(200)),
  row('GET /api/passes/[pass]', async (scene) => `/api/passes/${await scene.pass()}`, ANYONE),
  row(`OPTIONS ${UPLOADS}`, () => '/api/uploads', approved(204)),
  row(
    `POST ${UPLOADS}`,
    () => '/api/uploads',
    approved(201),
    tus({ 'Upload-Length': '5', 'Upload-Metadata': `name ${btoa('Den')}` }),
  ),
  row(`GET ${UPLOADS}`, upload, all(405)),
  ...[
    ['HEAD', 200, tus()],
    ['DELETE', 204, tus()],
    [
      'PATCH',
      204,
      tus({ 'Upload-Offset': '0', 'Content-Type': 'application/offset+octet-stream' }, 'he'),
    ],
  ].flatMap(([method, status, sent]) => [
    row(`${method} ${UPLOADS}`, upload, approvedOwner(status), sent),
    row(`${method} ${UPLOADS}`, upload, approved(status), { ...sent, isOwn: true }),
  ]),
];

/** What lies in `public/` is the same for all, and so must hold nothing of a user's. */
export const PUBLIC_ASSETS =
  /^(front\.jpg|arenas\/(dorm|dojo|arcade)\/[^/]+|(fighters|samples)\/[^/]+)$/;

/** The built site, asked for everything by everybody. A route or action with no row fails here. */
import { globSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { encodeReply } from 'next/dist/compiled/react-server-dom-turbopack/client.edge.js';
import { afterAll, describe, expect, test } from 'vitest';
import { startBareSite } from '../support/bare-site.ts';
import { startMailbox } from '../support/mailbox.ts';
import { ACTIONS } from './actions.ts';
import { PUBLIC_ASSETS, ROWS } from './routes.ts';
import { SECRET_NAME, sceneFor, VIEWERS } from './scene.ts';

const mailbox = await startMailbox();
// GitHub's address is only ever named in a redirect, which is not followed.
const oauth = { github: { clientId: 'id', clientSecret: 'secret' } };
const site = await startBareSite({ mail: mailbox.settings, oauth });
afterAll(() => Promise.all([site.stop(), mailbox.stop()]));
const { backend } = site;
const built = (file) => JSON.parse(readFileSync(join(site.build, file), 'utf8'));
const actions = Object.entries(built('server/server-reference-manifest.json').node);

async function ask(scene, path, init = {}) {
  const viewer = await scene.viewer();
  const headers = { ...(viewer && { Cookie: await site.cookieOf(viewer) }), ...init.headers };
  return fetch(site.url + path, { redirect: 'manual', ...init, headers });
}

async function request(row, scene, headers = {}) {
  const init = {
    method: row.route.split(' ')[0],
    body: row.body,
    headers: { ...row.headers, ...headers },
  };
  return ask(scene, await row.path(scene), init);
}

async function call(name, scene, args, headers = {}) {
  const [id, { workers }] = actions.find(([, { exportedName }]) => exportedName === name);
  const page = Object.keys(workers)[0]
    .replace(/^app|\/\(\w+\)|\/page$/g, '')
    .replace(/\[\w+\]/, 'any');
  const init = {
    method: 'POST',
    body: await encodeReply(args),
    headers: { 'Next-Action': id, Origin: site.url, ...headers },
  };
  return ask(scene, page, init);
}

/** A hash of all that an action could change. Rate limits count refusals too, so they are left out. */
async function everything() {
  const tables = [
    'User',
    'Token',
    'Upload',
    'Job',
    'Arena',
    'ArenaDraft',
    'Fighter',
    'Report',
    'Replay',
    'BestTime',
    'AdminAction',
  ];
  const sums = tables.map(
    (name) => `(SELECT sum(hashtext(t::text))::text FROM "${name}" t) "${name}"`,
  );
  return backend.db.$queryRawUnsafe(`SELECT ${sums.join()}`);
}

const titled = (rows, name) =>
  rows.map((row) => [
    `${row[name]} (${row.isOwn ? 'their own' : (row.visibility ?? 'private')}${row.reveals ? ', revealed' : ''}${row.isAnothers ? ' by another' : ''})`,
    row,
  ]);
const byViewer = (values) => Object.fromEntries(VIEWERS.map((who, n) => [who, values[n]]));

describe('the table is complete:', () => {
  function routesOfBuild() {
    return Object.entries(built('app-path-routes-manifest.json')).flatMap(([file, route]) => {
      if (/^\/(_|icon\.svg)/.test(route)) return [];
      if (file.endsWith('/page')) return [`GET ${route}`];
      const source = readFileSync(`app${file}.ts`, 'utf8').replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '');
      const methods = source.match(/\b(GET|HEAD|OPTIONS|POST|PUT|PATCH|DELETE)\b/g) ?? ['some'];
      return methods.map((method) => `${method} ${route}`);
    });
  }

  test('every page and every method of a route has a row', () => {
    const routes = routesOfBuild();
    expect(routes).toContain('PATCH /api/uploads/[[...id]]');
    expect(routes.filter((route) => !ROWS.some((row) => row.route === route))).toEqual([]);
  });

  test('every server action has a row', () => {
    const names = actions.map(([, { exportedName }]) => exportedName);
    expect(new Set(ACTIONS.map(({ name }) => name))).toEqual(new Set(names));
  });

  test('every file that is served to all is meant to be', async () => {
    const files = globSync('public/**/*.*').map((file) => relative('public', file));
    expect(files.filter((file) => !PUBLIC_ASSETS.test(file))).toEqual([]);
    for (const who of VIEWERS) {
      const scene = sceneFor(backend, who);
      for (const file of ['icon.svg', ...files]) {
        expect((await ask(scene, `/${file}`, { method: 'HEAD' })).status, file).toBe(200);
      }
    }
  });
});

describe('a private thing', () => {
  // These come first: later rows make public things of the same name.
  const isPrivate = ({ visibility, isOwn, reveals, isAnothers }) =>
    (visibility ?? 'private') === 'private' && !isOwn && (!reveals || isAnothers);
  const rows = ROWS.filter((row) => isPrivate(row) && !row.route.includes('/admin'));
  test.each(titled(rows, 'route'))('is not named to others by %s', async (_, row) => {
    for (const who of VIEWERS.filter((it) => it !== 'owner')) {
      const response = await request(row, sceneFor(backend, who, row));
      expect(await response.text(), who).not.toContain(SECRET_NAME);
    }
  });
});

test.each(titled(ROWS, 'route'))('%s', async (_, row) => {
  const statuses = [];
  for (const who of VIEWERS) {
    const response = await request(row, sceneFor(backend, who, row));
    await response.arrayBuffer();
    statuses.push(response.status);
    if (response.status !== 200 || row.route.startsWith('HEAD')) continue;
    // No cache between the site and the browser may keep it, and the browser asks before each use.
    expect(response.headers.get('Cache-Control'), who).toMatch(/no-store|private, no-cache/);
    expect(response.headers.get('Content-Security-Policy')).toMatch(/default-src 'none'/);
  }
  expect(byViewer(statuses)).toEqual(byViewer(row.statuses));
});

test.each(titled(ACTIONS, 'name'))('%s', async (_, row) => {
  const allowed = [];
  for (const who of VIEWERS) {
    const scene = sceneFor(backend, who, row);
    const args = await Promise.all(await row.args(scene));
    await scene.viewer();
    const before = await everything();
    const response = await call(row.name, scene, args);
    const text = await response.text();
    expect(response.status, text.slice(0, 300)).toBeLessThan(400);
    if (!response.headers.has('x-action-redirect') && /^\w+:\{"error":"\w/m.test(text)) {
      expect(await everything(), who).toEqual(before);
    } else allowed.push(who);
  }
  expect(allowed).toEqual(row.allowed);
});

describe('the gate', () => {
  const writes = ROWS.filter(
    ({ route, isOwn }) => /^(POST|PUT|PATCH|DELETE)/.test(route) && !isOwn,
  );

  test.each([
    [{ Origin: 'https://elsewhere.test' }],
    [{ Origin: 'null' }],
    [{ 'Sec-Fetch-Site': 'same-site' }],
  ])('refuses every write with %j', async (headers) => {
    const scene = sceneFor(backend, 'owner');
    const answers = await Promise.all([
      ...writes.map((row) => request(row, scene, headers)),
      call('deleteRoomAction', scene, [await scene.arena()], headers),
    ]);
    for (const answer of answers) {
      expect([answer.status, await answer.text()]).toEqual([
        403,
        'That request came from another site.',
      ]);
    }
  });

  test('refuses a body that is too large, or of unknown size', async () => {
    const post = (body) => fetch(`${site.url}/sign-in`, { method: 'POST', body, duplex: 'half' });
    expect((await post('x'.repeat(200_000))).status).toBe(413);
    expect((await post(new Blob(['x']).stream())).status).toBe(411);
  });

  test('gives each page a nonce of its own, which all its scripts carry', async () => {
    const pages = await Promise.all([1, 2].map(() => fetch(`${site.url}/arenas`)));
    const policies = pages.map(({ headers }) => headers.get('Content-Security-Policy'));
    const [nonce, another] = policies.map((policy) => policy.match(/'nonce-(.*?)'/)[1]);
    expect(nonce).not.toBe(another);
    expect(policies[0]).not.toMatch(/'unsafe-eval'|script-src[^;]*unsafe-inline/);
    const scripts = (await pages[0].text()).match(/<script[^>]*>/g);
    expect(scripts.filter((tag) => !tag.includes(`nonce="${nonce}"`))).toEqual([]);
  });
});

test('a copy in the browser is void once its arena is private again', async () => {
  const scene = sceneFor(backend, 'other', { visibility: 'public' });
  const id = await scene.arena();
  const path = `/api/arenas/${id}/1/room.spz`;
  const headers = { 'If-None-Match': (await ask(scene, path)).headers.get('ETag') };
  expect((await ask(scene, path, { headers })).status).toBe(304);
  await backend.db.arena.update({ where: { id }, data: { visibility: 'private' } });
  expect((await ask(scene, path, { headers })).status).toBe(404);
});

test('a link unfurls with a picture that a chat can fetch', async () => {
  const id = await sceneFor(backend, 'owner', { visibility: 'unlisted' }).arena();
  const [head] = (await (await fetch(`${site.url}/arenas/${id}`)).text()).split('</head>');
  expect(head).toContain(`<meta property="og:title" content="Fight in ${SECRET_NAME}"`);
  expect((await fetch(head.match(/og:image" content="(.*?)"/)[1])).status).toBe(200);
});

test('the deep health check names what is missing, and the metrics count it', async () => {
  const health = await fetch(`${site.url}/api/health?deep`);
  expect([health.status, await health.json()]).toEqual([503, { status: 'no workers' }]);
  const metrics = await (await ask(sceneFor(backend, 'admin'), '/api/metrics')).text();
  expect(metrics).toContain('splat_fighter_workers{lane="cpu"} 0');
  expect(metrics).toMatch(
    /splat_fighter_requests_seconds_count\{area="api\/health",status="503"\} 1/,
  );
});

test('the gallery that strangers share follows every change at once', async () => {
  const scene = sceneFor(backend, 'owner');
  const id = await scene.arena();
  const change = (data) => backend.db.arena.update({ where: { id }, data });
  const path = '/arenas?q=lighthouse';
  const strangerSees = async () => (await fetch(site.url + path)).text();
  await change({ name: 'Old lighthouse', searchName: 'old lighthouse' });
  expect(await strangerSees()).not.toContain(id);
  expect(await (await ask(scene, path)).text()).toContain(id);
  expect(await strangerSees()).not.toContain(id);
  await change({ visibility: 'public' });
  expect(await strangerSees()).toContain('Old lighthouse');
  await change({ name: 'New lighthouse' });
  expect(await strangerSees()).toContain('New lighthouse');
  await change({ visibility: 'private' });
  expect(await strangerSees()).not.toContain(id);

  // Next.js would have said what its answer varies with.
  expect((await fetch(site.url + path)).headers.get('Vary')).toBeNull();
  expect((await ask(scene, path)).headers.get('Vary')).toContain('rsc');
});

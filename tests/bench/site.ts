/** The gallery under load while jobs are watched, and a large upload that is cut and resumed. */
import { startWorkflow } from '#server/jobs/lifecycle.ts';
import { startBareSite } from '../support/bare-site.ts';
import { rowMakers } from '../support/rows.ts';
import { sendLargeUpload } from './support/large-upload.ts';
import { type Asked, bareServer, get, offer, watch } from './support/load.ts';

const ARENAS = 10_000;
const UPLOADERS = 200;
/** One for each uploader, each of a job of its own. */
const STREAMS = 200;
/** These are at a worker, so that Temporal is asked about them. The others wait for their turn. */
const RUNNING = 10;
const PER_SECOND = 200;
const SECONDS = 30;
/** A visit loads the page once. Searching, sorting and paging then fetch JSON. */
const REQUESTS_PER_VISIT = 5;
const SIGNED_IN_SHARE = 0.2;
const WORDS = ['kitchen', 'garage', 'attic', 'office', 'garden', 'cellar', 'studio', 'hall'];

type Site = Awaited<ReturnType<typeof startBareSite>>;

async function fill({ backend }: Site) {
  const { db } = backend;
  const make = rowMakers(backend);
  const owners = await Promise.all(Array.from({ length: UPLOADERS }, () => make.user()));
  await db.$executeRaw`
    INSERT INTO "Job" (id, "arenaId", "ownerId", name, quality, task, status, "createdAt", "endedAt")
    SELECT left(md5(n::text), 24), left(md5(n::text), 24),
      (${owners.map(({ id }) => id)}::text[])[1 + n % ${UPLOADERS}],
      (${WORDS}::text[])[1 + n % ${WORDS.length}] || ' ' || n, 'draft',
      '{"kind":"make","source":"none"}', 'ready', now() - n * interval '1 hour', now() - n * interval '1 hour'
    FROM generate_series(1, ${ARENAS}::int) n`;
  await db.$executeRaw`
    INSERT INTO "Arena" (id, "ownerId", name, "searchName", visibility, plays, "createdAt")
    SELECT id, "ownerId", name, name, 'public', abs(hashtext(id)) % 5000, "createdAt" FROM "Job"`;
  await db.$executeRaw`
    INSERT INTO "ArenaRevision" ("arenaId", number, key, "masterKey", "measuringKey", quality, "scaleSource")
    SELECT id, 1, id, id, id, 'draft', 'furniture' FROM "Job"`;
  const jobs = [];
  for (const [n, owner] of owners.slice(0, STREAMS).entries()) {
    const waitingSince = n < RUNNING ? null : new Date();
    const job = await make.job(owner, { status: 'running', lane: 'cpu', waitingSince });
    const stages = [
      { name: 'identify', endedAt: new Date() },
      ...(waitingSince ? [] : [{ name: 'frames' }]),
    ];
    await db.jobStage.createMany({ data: stages.map((stage) => ({ ...stage, jobId: job.id })) });
    if (!waitingSince) await startWorkflow(backend, job);
    jobs.push(job);
  }
  await db.$executeRaw`ANALYZE`;
  return { owners, jobs };
}

/** The same for every run: any order, one of the first 20 pages, and in a third of them a search. */
function galleryRequest(n: number, cookies: string[], pageEvery: number): Asked {
  const draw = (salt: number, below: number) =>
    (Math.imul(n + 1, 2654435761 + 2 * salt) >>> 8) % below;
  const query = new URLSearchParams({
    sort: ['newest', 'played', 'name'][draw(7919, 3)],
    page: String(1 + draw(104729, 20)),
    q: draw(1299709, 3) === 0 ? WORDS[draw(15485863, WORDS.length)] : '',
  });
  const isSignedIn = draw(32452843, 100) < 100 * SIGNED_IN_SHARE;
  return {
    path: `${n % pageEvery === 0 ? '' : '/api'}/arenas?${query}`,
    headers: isSignedIn ? { Cookie: cookies[n % cookies.length] } : {},
  };
}

export async function run() {
  const site = await startBareSite();
  try {
    const { owners, jobs } = await fill(site);
    const cookies = await Promise.all(owners.map(site.cookieOf));
    const streams = await watch(
      site.url,
      jobs.map(({ id }, n) => ({
        path: `/api/jobs/${id}/progress`,
        headers: { Cookie: cookies[n] },
      })),
    );
    const visits = (n: number) => galleryRequest(n, cookies, REQUESTS_PER_VISIT);
    await offer(site.url, visits, PER_SECOND / 2, SECONDS / 2);

    const eventsBefore = streams.events();
    const mixed = await offer(site.url, visits, PER_SECOND, SECONDS);
    const events = streams.events() - eventsBefore;
    const pages = await offer(
      site.url,
      (n) => galleryRequest(n, cookies, 1),
      PER_SECOND,
      SECONDS / 3,
    );
    const broken = streams.close();

    const bare = await bareServer((await get(site.url, visits(1))).body);
    const baseline = await offer(bare.url, visits, PER_SECOND, SECONDS / 3);
    bare.stop();
    return {
      requestsPerSecond: mixed.perSecond,
      p50Ms: mixed.p50Ms,
      p99Ms: mixed.p99Ms,
      errors: mixed.errors + broken,
      bareServerP99Ms: baseline.p99Ms,
      eventsPerStreamSecond: events / STREAMS / SECONDS,
      pagesOnlyPerSecond: pages.perSecond,
      pagesOnlyP99Ms: pages.p99Ms,
      ...(await sendLargeUpload()),
    };
  } finally {
    await site.stop();
  }
}

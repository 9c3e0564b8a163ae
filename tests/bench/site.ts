/** The gallery under load while jobs are watched, and a large upload that is cut and resumed. */
import { hash } from 'node:crypto';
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
/** Each changes the pages that its arena is on. */
const FIGHTS_PER_SECOND = 5;
/** A visit loads the page once. Searching, sorting and paging then fetch JSON. */
const PAGE_SHARE = 0.2;
const SIGNED_IN_SHARE = 0.2;
const WORDS = ['kitchen', 'garage', 'attic', 'office', 'garden', 'cellar', 'studio', 'hall'];

interface Shares {
  pages: number;
  signedIn: number;
}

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
function galleryRequest(n: number, cookies: string[], shares: Shares): Asked {
  const dice = hash('sha256', String(n), 'buffer');
  const draw = (die: number, below: number) => dice.readUInt32LE(4 * die) % below;
  const query = new URLSearchParams({
    sort: ['newest', 'played', 'name'][draw(0, 3)],
    page: String(1 + draw(1, 20)),
    q: draw(2, 3) === 0 ? WORDS[draw(3, WORDS.length)] : '',
  });
  const isSignedIn = draw(4, 100) < 100 * shares.signedIn;
  const isPage = draw(5, 100) < 100 * shares.pages;
  return {
    path: `${isPage ? '' : '/api'}/arenas?${query}`,
    headers: isSignedIn ? { Cookie: cookies[n % cookies.length] } : {},
  };
}

function countFights({ backend: { db } }: Site) {
  const timer = setInterval(async () => {
    const n = String(1 + Math.floor(Math.random() * ARENAS));
    await db.$executeRaw`UPDATE "Arena" SET plays = plays + 1 WHERE id = left(md5(${n}), 24)`;
  }, 1000 / FIGHTS_PER_SECOND);
  return () => clearInterval(timer);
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
    const endFights = countFights(site);
    let asked = 0;
    const load = (url: string, shares: Shares, rate = PER_SECOND, seconds = SECONDS) =>
      offer(url, () => galleryRequest(asked++, cookies, shares), rate, seconds);
    const visitors = { pages: PAGE_SHARE, signedIn: SIGNED_IN_SHARE };
    // A server that has been up for a minute: its code is loaded, and it has kept some pages.
    await load(site.url, { ...visitors, pages: 0.5 }, PER_SECOND / 2, 2 * SECONDS);
    const mixed = await load(site.url, visitors);
    const pages = await load(site.url, { pages: 1, signedIn: 0 });
    const overloaded = await load(site.url, { pages: 1, signedIn: 1 }, PER_SECOND, SECONDS / 6);
    endFights();
    const broken = streams.close();

    const bare = await bareServer((await get(site.url, { path: '/arenas', headers: {} })).body);
    const baseline = await load(bare.url, visitors, PER_SECOND, SECONDS / 3);
    bare.stop();
    return {
      requestsPerSecond: mixed.perSecond,
      p50Ms: mixed.p50Ms,
      p99Ms: mixed.p99Ms,
      errors: mixed.errors + pages.errors + overloaded.errors + broken,
      pagesOnlyPerSecond: pages.perSecond,
      pagesOnlyP99Ms: pages.p99Ms,
      signedInPagesPerSecond: overloaded.perSecond,
      bareServerP99Ms: baseline.p99Ms,
      streamEvents: streams.events(),
      ...(await sendLargeUpload()),
    };
  } finally {
    await site.stop();
  }
}

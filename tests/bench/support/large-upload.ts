/** 2 GB to a server that has just started, in one request that is cut, and a second for the rest. */
import { execFileSync } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { pidOf } from '#cli/launcher/identity.js';
import { startBareSite } from '../../support/bare-site.ts';
import { rowMakers } from '../../support/rows.ts';

const BYTES = 2e9;
const CUT_AT = 0.45 * BYTES;
/** Repeated. Its length is a prime, so that a piece in the wrong place changes the hash. */
const NOISE = randomBytes(1_000_003);

function* content(from: number, to: number) {
  for (let at = from; at < to; ) {
    const start = at % NOISE.length;
    const piece = NOISE.subarray(start, Math.min(NOISE.length, start + to - at));
    at += piece.length;
    yield piece;
  }
}

async function hashOf(pieces): Promise<string> {
  const hash = createHash('sha256');
  for await (const piece of pieces) hash.update(piece);
  return hash.digest('hex');
}

function memoryOf(pid: number) {
  const megabytes = () =>
    (1024 * Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)]))) / 1e6;
  const before = megabytes();
  let peak = before;
  const sampling = setInterval(() => {
    peak = Math.max(peak, megabytes());
  }, 100);
  return () => {
    clearInterval(sampling);
    return { before, peak };
  };
}

export async function sendLargeUpload() {
  const site = await startBareSite();
  try {
    const owner = await rowMakers(site.backend).user();
    const always = { 'Tus-Resumable': '1.0.0', Cookie: await site.cookieOf(owner) };
    const wishes = { 'Upload-Length': String(BYTES), 'Upload-Metadata': `name ${btoa('Large')}` };
    const created = await fetch(`${site.url}/api/uploads`, {
      method: 'POST',
      headers: { ...always, ...wishes },
    });
    if (!created.ok) throw new Error(await created.text());
    const url = site.url + created.headers.get('Location');
    const patch = (offset: number) => {
      const type = { 'Content-Type': 'application/offset+octet-stream' };
      const range = { 'Upload-Offset': offset, 'Content-Length': BYTES - offset };
      return request(url, { method: 'PATCH', headers: { ...always, ...type, ...range } });
    };
    const services = JSON.parse(readFileSync(site.data.processes, 'utf8'));
    const endSampling = memoryOf(pidOf(services.find(({ name }) => name === 'site').identity));
    const began = performance.now();

    const cut = patch(0).on('error', () => {});
    await pipeline(content(0, CUT_AT), cut, { end: false });
    cut.destroy();
    const asked = await fetch(url, { method: 'HEAD', headers: always });
    const offset = Number(asked.headers.get('Upload-Offset'));
    const rest = patch(offset);
    const [[response]] = await Promise.all([
      once(rest, 'response'),
      pipeline(content(offset, BYTES), rest),
    ]);
    const uploadSeconds = (performance.now() - began) / 1000;
    const { before, peak } = endSampling();

    const file = site.backend.blobs.path(`uploads/${url.split('/').at(-1)}`);
    const isSame = (await hashOf(createReadStream(file))) === (await hashOf(content(0, BYTES)));
    return {
      uploadIntact: Number(isSame && response.statusCode === 204),
      uploadResumedAtMb: offset / 1e6,
      uploadSeconds,
      serverMemoryMb: before,
      uploadMemoryRiseMb: peak - before,
    };
  } finally {
    await site.stop();
  }
}

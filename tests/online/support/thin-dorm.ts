/** The dorm with a few of its splats, so that several browsers can draw it without a GPU. */
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';

const STRIDE = 150;
const HEADER_BYTES = 16;
/** SPZ 3 has a block each for positions, opacities, colours, scales and rotations. */
const WIDTHS = [9, 1, 3, 3, 4];

export function thinDorm() {
  const manifest = JSON.parse(readFileSync('public/arenas/dorm/manifest.json', 'utf8'));
  const whole = gunzipSync(readFileSync('public/arenas/dorm/room.spz'));
  const count = whole.readUInt32LE(8);
  const shards = manifest.look.props.flatMap((prop) => prop.shards);
  const room = { count: count - shards.reduce((sum, shard) => sum + shard.count, 0) };
  const kept = [];
  let start = 0;
  for (const part of [room, ...shards]) {
    for (let at = 0; at < part.count; at += STRIDE) kept.push(start + at);
    start += part.count;
    part.count = Math.ceil(part.count / STRIDE);
  }

  const pieces = [Buffer.from(whole.subarray(0, HEADER_BYTES))];
  pieces[0].writeUInt32LE(kept.length, 8);
  let block = HEADER_BYTES;
  for (const width of WIDTHS) {
    pieces.push(...kept.map((at) => whole.subarray(block + at * width, block + (at + 1) * width)));
    block += count * width;
  }
  const splats = gzipSync(Buffer.concat(pieces));
  Object.assign(manifest.look.splats, { count: kept.length, bytes: splats.length, digest: null });
  manifest.look.coarse = null;
  return { manifest, splats };
}

/** For a page, or a whole context. */
export async function inThinDorm(browsing) {
  const { manifest, splats } = thinDorm();
  await browsing.route('**/dorm/manifest.json', (route) => route.fulfill({ json: manifest }));
  await browsing.route('**/dorm/room.spz', (route) => route.fulfill({ body: splats }));
}

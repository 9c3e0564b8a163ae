import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { afterAll, expect, test } from 'vitest';
import { LOOPBACK } from '#cli/services/ports.ts';
import { launch } from '../support/command.ts';
import { newDataFolder } from '../support/data.ts';

const data = newDataFolder({ mail: { url: 'smtp://mail.example', from: 'me@example.test' } });
const hangsUp = createServer((socket) => socket.destroy());
await once(hangsUp.listen(0, LOOPBACK), 'listening');
afterAll(() => {
  hangsUp.close();
  rmSync(data.root, { recursive: true });
});

const WORKER = '--only worker --public-url https://fight.example';
const nowhere = `${LOOPBACK}:${hangsUp.address().port}`;
const stores = {
  DATABASE_URL: `postgresql://me:hush@${nowhere}/fights`,
  TEMPORAL_ADDRESS: nowhere,
  ...{ S3_BUCKET: 'blobs', S3_ENDPOINT: `http://${nowhere}` },
  ...{ AWS_ACCESS_KEY_ID: 'me', AWS_SECRET_ACCESS_KEY: 'hush' },
};

test.each([
  ['--only web', {}, /one of site, worker, gpu-worker/],
  [
    '--only site',
    {},
    /needs DATABASE_URL, TEMPORAL_ADDRESS, S3_BUCKET, AUTH_SECRET, --public-url\./,
  ],
  ['--only worker', { ...stores, S3_BUCKET: '' }, /needs S3_BUCKET\./],
  ['--only worker', stores, /needs --public-url, for the links/],
  ['--only gpu-worker', {}, /needs TEMPORAL_ADDRESS, S3_BUCKET\./],
  ['--host 127.0.0.1', { AUTH_SECRET: 'short' }, /AUTH_SECRET must have 32/],
  [WORKER, { ...stores, DATABASE_URL: 'db:5432' }, /DATABASE_URL must look like/],
  [WORKER, stores, /DATABASE_URL \(127\.0\.0\.1:\d+\/fights\): \w/],
  ['--only gpu-worker', stores, /TEMPORAL_ADDRESS 127/],
  [WORKER, { ...stores, TEMPORAL_TLS_CLIENT_KEY_PATH: 'no.key' }, /KEY_PATH: ENOENT/],
])('start %s names what is wrong (%#), and starts no store', async (words, env, cause) => {
  const { status, lastLine, output } = await launch(['start', ...words.split(' ')], data, env)
    .ended;
  expect([status, lastLine]).toEqual([1, expect.stringMatching(cause)]);
  expect(output).not.toContain('hush');
  expect([existsSync(data.postgres), existsSync(data.temporal)]).toEqual([false, false]);
});

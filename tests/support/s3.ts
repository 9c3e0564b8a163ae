import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  CreateBucketCommand,
  DeleteObjectCommand,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { installSeaweed } from '#cli/develop/toolchain/s3.ts';
import { freePort, LOOPBACK } from '#cli/services/ports.ts';

const BUCKET = 'blobs';
const REGION = 'us-east-1';
const PATIENCE_MS = 90_000;
const PARTS = ['s3', 'master', 'volume', 'filer'];
const PORT_FLAGS = PARTS.flatMap((part) => [`-${part}.port`, `-${part}.port.grpc`]);

async function freePorts(count: number): Promise<number[]> {
  const ports = new Set<number>();
  while (ports.size < count) ports.add(await freePort());
  return [...ports];
}

async function makeBucket(client: S3Client): Promise<void> {
  await client.send(new CreateBucketCommand({ Bucket: BUCKET })).catch((error: Error) => {
    if (!error.name.startsWith('BucketAlready')) throw error;
  });
  // Large enough to need a volume, which is the last part to be ready.
  const probe = { Bucket: BUCKET, Key: '.probe' };
  await client.send(new PutObjectCommand({ ...probe, Body: Buffer.alloc(1 << 16) }));
  await client.send(new DeleteObjectCommand(probe));
}

/** A SeaweedFS of the caller's own, on loopback, with an empty bucket that needs credentials. */
export async function startS3() {
  const weed = process.env.SPLAT_FIGHTER_WEED || (await installSeaweed());
  const folder = mkdtempSync(join(tmpdir(), 'weed-'));
  const [accessKey, secretKey] = [randomBytes(10).toString('hex'), randomBytes(20).toString('hex')];
  const identity = { name: 'tests', credentials: [{ accessKey, secretKey }], actions: ['Admin'] };
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities: [identity] }));
  const ports = await freePorts(PORT_FLAGS.length);
  const args = [
    ...['server', `-dir=${folder}`, `-ip=${LOOPBACK}`, `-ip.bind=${LOOPBACK}`],
    ...PORT_FLAGS.map((flag, index) => `${flag}=${ports[index]}`),
    ...['-master.telemetry=false', '-master.peers=none', '-master.volumeSizeLimitMB=1024'],
    ...['-volume.max=100', '-volume.minFreeSpace=0', '-filer', '-filer.localSocket=filer.sock'],
    ...['-s3', '-s3.config=s3.json', '-s3.port.iceberg=0', '-s3.localSocket=s3.sock'],
  ];
  const server = spawn(weed, args, {
    cwd: folder,
    env: { HOME: folder, TMPDIR: folder },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let log = '';
  server.stderr.on('data', (chunk) => {
    log = (log + chunk).slice(-2000);
  });
  const ended = once(server, 'close');
  const kill = () => server.kill('SIGKILL');
  process.once('exit', kill);
  async function stop(): Promise<void> {
    process.off('exit', kill);
    kill();
    await ended;
    rmSync(folder, { recursive: true, force: true });
    // No flag moves these.
    for (const [index, part] of PARTS.entries()) {
      rmSync(`/tmp/seaweedfs-${part}-grpc-${ports[2 * index + 1]}.sock`, { force: true });
    }
  }

  const env = {
    S3_BUCKET: BUCKET,
    S3_ENDPOINT: `http://${LOOPBACK}:${ports[0]}`,
    AWS_REGION: REGION,
    AWS_ACCESS_KEY_ID: accessKey,
    AWS_SECRET_ACCESS_KEY: secretKey,
  };
  const client = new S3Client({
    endpoint: env.S3_ENDPOINT,
    region: REGION,
    forcePathStyle: true,
    credentials: { accessKeyId: accessKey, secretAccessKey: secretKey },
  });
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(200)) {
    try {
      await makeBucket(client);
      client.destroy();
      return { env, stop };
    } catch (cause) {
      if (server.exitCode === null && Date.now() < deadline) continue;
      await stop();
      throw new Error(`SeaweedFS did not start:\n${log}`, { cause });
    }
  }
}

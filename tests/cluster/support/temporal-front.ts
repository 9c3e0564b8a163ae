/** Stands in for a hosted Temporal's door: TLS and an API key, before a real server. */
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, constants, createSecureServer } from 'node:http2';
import { join } from 'node:path';
import { LOOPBACK } from '#cli/services/ports.ts';

const NAME = 'temporal.test';
const UNAUTHENTICATED = '16';

function makeCertificates(folder) {
  const make = (name, ...more) => {
    const request = ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-subj', `/CN=${name}`];
    const files = ['-keyout', `${name}.key`, '-out', `${name}.pem`];
    execFileSync('openssl', [...request, ...files, ...more], { cwd: folder, stdio: 'pipe' });
  };
  make('authority');
  make(
    NAME,
    ...['-CA', 'authority.pem', '-CAkey', 'authority.key'],
    ...['-addext', `subjectAltName=DNS:${NAME}`, '-addext', 'basicConstraints=critical,CA:FALSE'],
  );
  const [key, cert] = ['key', 'pem'].map((kind) => readFileSync(join(folder, `${NAME}.${kind}`)));
  return { key, cert };
}

/** On a connection of its own, since Temporal retires each after five minutes. */
function relay(stream, headers, address) {
  const upstream = connect(`http://${address}`).on('error', () => {});
  const call = upstream.request(headers);
  let trailers = {};
  call.on('trailers', (given) => {
    trailers = given;
  });
  call.on('response', (headers, flags) => {
    if (stream.destroyed) return;
    const endStream = Boolean(flags & constants.NGHTTP2_FLAG_END_STREAM);
    stream.respond(headers, { endStream, waitForTrailers: !endStream });
    if (!endStream) call.pipe(stream.on('wantTrailers', () => stream.sendTrailers(trailers)));
  });
  call.on('error', () => stream.close(constants.NGHTTP2_CANCEL));
  stream.on('close', () => upstream.destroy()).pipe(call);
}

export async function startTemporalFront(address, folder, tls = {}) {
  const apiKey = randomBytes(16).toString('hex');
  const seen = { clients: new Set(), refused: 0 };
  const server = createSecureServer({ ...makeCertificates(folder), ...tls });
  server.on('stream', (stream, { authorization, ':scheme': _, ...headers }) => {
    stream.on('error', () => {});
    if (authorization === `Bearer ${apiKey}`) {
      seen.clients.add(headers['client-name']);
      return relay(stream, headers, address);
    }
    seen.refused++;
    const refusal = { 'grpc-status': UNAUTHENTICATED, 'grpc-message': 'Wrong key' };
    stream.respond({ 'content-type': 'application/grpc', ...refusal }, { endStream: true });
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  const env = {
    TEMPORAL_ADDRESS: `${LOOPBACK}:${server.address().port}`,
    TEMPORAL_API_KEY: apiKey,
    TEMPORAL_TLS_SERVER_CA_CERT_PATH: join(folder, 'authority.pem'),
    TEMPORAL_TLS_SERVER_NAME: NAME,
  };
  return { env, seen, stop: () => server.close() };
}

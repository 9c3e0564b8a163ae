/** What every request passes before Next.js sees it, so that no route can forget it. */

import { randomBytes } from 'node:crypto';
import type { IncomingMessage, RequestListener } from 'node:http';
import { describeBytes } from '#contracts/bytes.ts';
import { LARGEST_SUBMISSION_BYTES, LEADERBOARDS } from '#contracts/leaderboard.ts';
import { LARGEST_SHARED_REPLAY_BYTES, SHARING_ENDPOINT } from '#contracts/replay-file.ts';
import type { Settings } from '#contracts/settings.ts';
import { UPLOAD_ENDPOINT } from '#contracts/upload.ts';
import { ADDRESS_HEADER, addressOf, isOwnOrigin, proxyList } from '../address.ts';
import { Rejection } from '../rejection.ts';
import { LARGEST_EDIT_BYTES } from './json.ts';
import { contentPolicy } from './policy.ts';

const LARGEST_FORM_BYTES = 100_000;
const READS = ['GET', 'HEAD', 'OPTIONS'];
const DRAFT = /^\/api\/arenas\/\w+\/draft$/;
/** Scripts and styles are no pages. A worker's script would take a policy for its own. */
const STATIC = '/_next/static/';
const HALF_A_YEAR = 180 * 24 * 3600;

export interface GateFacts {
  settings: Settings;
  publicUrl: string;
  isDev: boolean;
}

/** A browser says where a request comes from. A program that says nothing has nobody's cookie. */
function isFromElsewhere(request: IncomingMessage, publicUrl: string): boolean {
  const site = request.headers['sec-fetch-site'];
  if (site === undefined) return !isOwnOrigin(request, publicUrl);
  return site !== 'same-origin' && site !== 'none';
}

function largestBodyAt(path: string): number {
  if (path === SHARING_ENDPOINT) return LARGEST_SHARED_REPLAY_BYTES;
  if (path.startsWith(`${LEADERBOARDS}/`)) return LARGEST_SUBMISSION_BYTES;
  return DRAFT.test(path) ? LARGEST_EDIT_BYTES : LARGEST_FORM_BYTES;
}

function objectionTo(request: IncomingMessage, path: string, publicUrl: string): Rejection | null {
  const { method = '', headers } = request;
  // PostgreSQL takes no such text.
  if (path.includes('%00')) return new Rejection('missing', 'Not found');
  if (!READS.includes(method) && isFromElsewhere(request, publicUrl)) {
    return new Rejection('forbidden', 'That request came from another site.');
  }
  // tus stops at the length that the upload has declared.
  if (path === UPLOAD_ENDPOINT || path.startsWith(`${UPLOAD_ENDPOINT}/`)) return null;
  if (headers['transfer-encoding'] !== undefined) {
    return new Rejection('unmeasured', 'Send a Content-Length.');
  }
  const limit = largestBodyAt(path);
  return Number(headers['content-length']) > limit
    ? new Rejection('too-large', `That request is over ${describeBytes(limit)}.`)
    : null;
}

export function gate(
  { settings, publicUrl, isDev }: GateFacts,
  next: RequestListener,
): RequestListener {
  const proxies = proxyList(settings.trustedProxies);
  const always = new Map([
    ['X-Content-Type-Options', 'nosniff'],
    ['X-Frame-Options', 'DENY'],
    // An unlisted arena's address is its only secret.
    ['Referrer-Policy', 'same-origin'],
    ['Permissions-Policy', 'camera=(), microphone=(), geolocation=()'],
  ]);
  if (publicUrl.startsWith('https:')) {
    always.set('Strict-Transport-Security', `max-age=${HALF_A_YEAR}`);
  }

  return (request, response) => {
    response.setHeaders(always);
    // With its dots resolved, as Next.js will read it.
    const path = URL.parse(request.url ?? '', 'http://site')?.pathname ?? '';
    const objection = objectionTo(request, path, publicUrl);
    if (objection) {
      response.writeHead(objection.status, { 'Content-Type': 'text/plain; charset=utf-8' });
      response.end(objection.message);
      return;
    }
    request.headers[ADDRESS_HEADER] = addressOf(request, proxies);
    if (!path.startsWith(STATIC)) {
      const nonce = randomBytes(16).toString('base64');
      const policy = contentPolicy({ settings, nonce, host: request.headers.host, isDev });
      // Next.js finds the nonce for its scripts in the request.
      request.headers['content-security-policy'] = policy;
      response.setHeader('Content-Security-Policy', policy);
    }
    next(request, response);
  };
}

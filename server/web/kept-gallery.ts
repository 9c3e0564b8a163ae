/**
 * Rendering the gallery costs several times its search, and everybody without an account is sent
 * the same. So the search runs for each request, and its page is rendered once for each result.
 * No kept page is ever out of date. The gallery's JSON is answered here too, for a third of the cost.
 */
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { isIPv6 } from 'node:net';
import { gzipSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { type GalleryQuery, galleryQuery } from '#contracts/gallery.ts';
import { digestOf, searchArenas } from '../arenas/gallery.ts';
import type { Backend } from '../backend.ts';
import { nonceOf } from './policy.ts';
import { cookieName, viewerOfCookies } from './session-cookie.ts';

const PAGE = '/arenas';
const JSON_ROUTE = '/api/arenas';
/** Of some 25 kB each. */
const MOST_KEPT = 1000;
const RENDER_PATIENCE_MS = 30_000;
const RENDER_HEADER = 'x-render-afresh';

/** A page's HTML, cut at each place where its nonce stood. */
type Pieces = string[];

interface Wanted {
  /** By which this server reaches itself. */
  url: string;
  digest: string;
}

function isStrangersVisit({ headers }: IncomingMessage): boolean {
  return !(RENDER_HEADER in headers || 'rsc' in headers || headers.cookie?.includes(cookieName()));
}

function queryOf({ url = '' }: IncomingMessage): GalleryQuery {
  return galleryQuery.parse(Object.fromEntries(new URL(url, 'http://site').searchParams));
}

function ownOrigin({ socket: { localAddress = '', localPort } }: IncomingMessage): string {
  return `http://${isIPv6(localAddress) ? `[${localAddress}]` : localAddress}:${localPort}`;
}

/** Nothing, if the page has found other arenas than the search before it. */
async function render({ url, digest }: Wanted): Promise<Pieces | undefined> {
  const response = await fetch(url, {
    headers: { [RENDER_HEADER]: 'yes', 'Accept-Encoding': 'identity' },
    redirect: 'error',
    signal: AbortSignal.timeout(RENDER_PATIENCE_MS),
  });
  const html = await response.text();
  const nonce = nonceOf(response.headers.get('Content-Security-Policy'));
  return response.ok && html.includes(digest) ? html.split(nonce) : undefined;
}

function sendPage(request: IncomingMessage, response: ServerResponse, pieces: Pieces): void {
  const html = pieces.join(nonceOf(response.getHeader('Content-Security-Policy')));
  const takesGzip = /\bgzip\b(?!;)/.test(request.headers['accept-encoding'] ?? '');
  if (takesGzip) response.setHeader('Content-Encoding', 'gzip');
  send(response, 'text/html; charset=utf-8', takesGzip ? gzipSync(html, { level: 1 }) : html);
}

function send(response: ServerResponse, type: string, body: string | Buffer): void {
  response.setHeader('Content-Type', type).setHeader('Cache-Control', 'private, no-store');
  response.end(body);
}

/** It stands behind the gate. All that it cannot answer, for whatever reason, goes to `next`. */
export function keptGallery(backend: Backend, next: RequestListener): RequestListener {
  const kept = new LRUCache<string, Pieces, Wanted>({
    max: MOST_KEPT,
    fetchMethod: (_key, _stale, { context }) => render(context),
  });

  async function answerJson(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const viewer = await viewerOfCookies(backend, request.headers.cookie);
    const found = await searchArenas(backend, viewer, queryOf(request));
    send(response, 'application/json', JSON.stringify(found));
  }

  async function answerPage(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const query = queryOf(request);
    const digest = digestOf(query, await searchArenas(backend, null, query));
    const context = { url: ownOrigin(request) + request.url, digest };
    const pieces = await kept.fetch(`${digest} ${request.url}`, { context });
    if (pieces) sendPage(request, response, pieces);
    else next(request, response);
  }

  return (request, response) => {
    const path = request.method === 'GET' && request.url?.split('?')[0];
    const passOn = () => next(request, response);
    if (path === JSON_ROUTE) answerJson(request, response).catch(passOn);
    else if (path === PAGE && isStrangersVisit(request))
      answerPage(request, response).catch(passOn);
    else passOn();
  };
}

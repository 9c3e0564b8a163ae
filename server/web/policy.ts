/** The Content-Security-Policy: a page runs only this site's scripts, and talks only to this site. */
import type { Settings } from '#contracts/settings.ts';

const HOST = /^[\w.:[\]-]+$/;

export interface PolicyFacts {
  settings: Settings;
  nonce: string;
  /** As the browser has named this site. */
  host: string | undefined;
  /** React's development build evaluates strings, and Next.js then writes styles into the page. */
  isDev: boolean;
}

/** A form that begins a sign-in is redirected to these. */
function providerOrigins({ oauth }: Settings): string[] {
  return [
    ...(oauth.github ? ['https://github.com'] : []),
    ...(oauth.google ? ['https://accounts.google.com'] : []),
    ...(oauth.oidc ? [new URL(oauth.oidc.issuer).origin] : []),
  ];
}

/** Its client asks over HTTP why a socket has failed. */
function liveKitOrigins({ online }: Settings): string[] {
  const socket = online.livekit && new URL(online.livekit.url).origin;
  return socket ? [socket, socket.replace(/^ws/, 'http')] : [];
}

export function contentPolicy({ settings, nonce, host, isDev }: PolicyFacts): string {
  // To older Safaris, a socket is never 'self'.
  const sockets = host && HOST.test(host) ? [`ws://${host}`, `wss://${host}`] : [];
  const inDev = (source: string) => (isDev ? [source] : []);
  const directives = {
    'default-src': ["'none'"],
    // Spark and the physics are WebAssembly. Spark starts its workers from blobs and data.
    'script-src': [
      `'nonce-${nonce}'`,
      "'strict-dynamic'",
      "'wasm-unsafe-eval'",
      ...inDev("'unsafe-eval'"),
    ],
    'worker-src': ["'self'", 'blob:'],
    'connect-src': ["'self'", 'data:', 'blob:', ...sockets, ...liveKitOrigins(settings)],
    'style-src': ["'self'", isDev ? "'unsafe-inline'" : `'nonce-${nonce}'`],
    // Meters and pictures are sized by `style`, which can load nothing that the rest forbids.
    'style-src-attr': ["'unsafe-inline'"],
    'img-src': ["'self'", 'data:', 'blob:'],
    'media-src': ["'self'", 'blob:'],
    'font-src': ["'self'"],
    'form-action': ["'self'", ...providerOrigins(settings)],
    'base-uri': ["'none'"],
    'frame-ancestors': ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => [name, ...sources].join(' '))
    .join('; ');
}

export function nonceOf(policy: unknown): string {
  const nonce = /'nonce-([^']+)'/.exec(String(policy))?.[1];
  if (nonce === undefined) throw new Error('A request has not passed the gate.');
  return nonce;
}

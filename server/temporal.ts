/** How to reach Temporal, in the form that both the client and the worker take. */
import { readFileSync } from 'node:fs';
import type { TLSConfig } from '@temporalio/client';
import type { Deployment } from '#contracts/deployment.ts';

export interface TemporalAccess {
  address: string;
  tls: TLSConfig | false;
  apiKey: string | undefined;
}

export const CHANNEL_OPTIONS = {
  // gRPC would send even loopback traffic to an `https_proxy`. The workers use none either.
  'grpc.enable_http_proxy': 0,
  // After an outage, it would wait for up to two minutes before it looked again.
  'grpc.max_reconnect_backoff_ms': 2000,
};

const contentOf = (file: string | undefined) => (file ? readFileSync(file) : undefined);

/** A key or a certificate implies TLS, unless `TEMPORAL_TLS` says no. */
export function temporalAccess(where: Deployment): TemporalAccess {
  const { TEMPORAL_ADDRESS: address, TEMPORAL_API_KEY: apiKey, TEMPORAL_TLS: wish } = where;
  const crt = contentOf(where.TEMPORAL_TLS_CLIENT_CERT_PATH);
  const key = contentOf(where.TEMPORAL_TLS_CLIENT_KEY_PATH);
  const tls = {
    serverRootCACertificate: contentOf(where.TEMPORAL_TLS_SERVER_CA_CERT_PATH),
    serverNameOverride: where.TEMPORAL_TLS_SERVER_NAME,
    clientCertPair: crt && key && { crt, key },
  };
  const isImplied = apiKey !== undefined || Object.values(tls).some(Boolean);
  const isSecure = wish === undefined ? isImplied : /^(1|true|yes|on)$/i.test(wish);
  return { address, apiKey, tls: isSecure && tls };
}

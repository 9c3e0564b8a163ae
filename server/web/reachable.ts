/** An address of this site that a phone can reach. */
import { networkInterfaces } from 'node:os';

const ONLY_HERE = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
/** Containers' and virtual machines' own networks, which no phone is on. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun)/;

export interface Whereabouts {
  publicUrl: string;
  /** By which the browser that asks has come. */
  pageOrigin: string | null;
  boundTo: string | undefined;
}

/** Null if the site listens to this machine alone. */
export function originForPhones(
  { publicUrl, pageOrigin, boundTo }: Whereabouts,
  interfaces = networkInterfaces,
): string | null {
  for (const url of [publicUrl, pageOrigin].map((text) => URL.parse(text ?? ''))) {
    if (url && !ONLY_HERE.test(url.hostname)) return url.origin;
  }
  if (boundTo !== '0.0.0.0' && boundTo !== '::') return null;
  const local = Object.entries(interfaces())
    .flatMap(([name, addresses]) => (VIRTUAL.test(name) ? [] : (addresses ?? [])))
    .find(({ family, internal }) => family === 'IPv4' && !internal);
  const url = new URL(publicUrl);
  url.hostname = local?.address ?? '';
  return local ? url.origin : null;
}

/** Where a request really comes from, behind whatever proxies the operator trusts. */
import type { IncomingMessage } from 'node:http';
import { BlockList, isIP } from 'node:net';

const familyOf = (address: string) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

export function proxyList(entries: readonly string[]): BlockList {
  const list = new BlockList();
  for (const [address = '', prefix] of entries.map((entry) => entry.split('/'))) {
    if (prefix === undefined) list.addAddress(address, familyOf(address));
    else list.addSubnet(address, Number(prefix), familyOf(address));
  }
  return list;
}

/** For IPv6 it is the /64, since one household has all of that. */
export function addressOf({ socket, headers }: IncomingMessage, proxies: BlockList): string {
  const forwarded = String(headers['x-forwarded-for'] ?? '').split(',');
  let address = socket.remoteAddress ?? '';
  // Each proxy adds its own client at the end. Whatever stands before that, the client wrote.
  for (const hop of forwarded.map((it) => it.trim()).reverse()) {
    if (!isIP(address) || !isIP(hop) || !proxies.check(address, familyOf(address))) break;
    address = hop;
  }
  address = address.replace(/^::ffff:(?=\d+\.)|%.*/gi, '');
  if (isIP(address) !== 6) return address;
  const [head = [], tail = []] = address.split('::').map((part) => (part ? part.split(':') : []));
  const groups = [...head, ...new Array(8 - head.length - tail.length).fill('0'), ...tail];
  const network = groups.slice(0, 4).map((group) => Number.parseInt(group, 16).toString(16));
  return `${network.join(':')}::/64`;
}

/** Another site's page must not use a visitor's browser to reach this one, as on a home network. */
export function isOwnOrigin({ headers }: IncomingMessage, publicUrl: string): boolean {
  if (headers.origin === undefined) return true;
  const own = [headers.host, headers['x-forwarded-host'], new URL(publicUrl).host];
  return own.includes(URL.parse(headers.origin)?.host ?? '');
}

/** The gate writes `addressOf` here, over whatever the client has sent. */
export const ADDRESS_HEADER = 'x-client-address';

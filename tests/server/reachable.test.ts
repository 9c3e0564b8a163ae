import { expect, test } from 'vitest';
import { originForPhones } from '#server/web/reachable.ts';
import { maskedPath } from '#server/web/request-log.ts';

const HERE = 'http://127.0.0.1:3000';
const card = (address, internal = false) => [{ address, family: 'IPv4', internal }];
const cards = () => ({
  lo: card('127.0.0.1', true),
  docker0: card('172.17.0.1'),
  wlan0: card('192.168.1.7'),
});

test.each([
  ['https://fight.test', HERE, '127.0.0.1', 'https://fight.test'],
  [HERE, 'http://den.local:3000', '0.0.0.0', 'http://den.local:3000'],
  [HERE, 'http://localhost:3000', '0.0.0.0', 'http://192.168.1.7:3000'],
  [HERE, HERE, '127.0.0.1', null],
])(
  'a site at %s, seen as %s and bound to %s, sends phones to %s',
  (publicUrl, pageOrigin, boundTo, origin) => {
    expect(originForPhones({ publicUrl, pageOrigin, boundTo }, cards)).toBe(origin);
  },
);

test.each([
  ['/j/ABCDE', '/j/*'],
  ['/api/guests/short/arena/room.spz', '/api/guests/*/arena/room.spz'],
  [`/api/arenas/${'a'.repeat(24)}/1/room.spz`, '/api/arenas/*/1/room.spz'],
  ['/api/auth/callback/oidc?code=secret', '/api/auth/callback/oidc'],
])('the log has %s as %s', (url, logged) => {
  expect(maskedPath(url)).toBe(logged);
});

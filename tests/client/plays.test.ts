import { expect, test } from 'vitest';
import { isPlay } from '#game/client/plays.ts';

const SHARED = { builtIn: false, visibility: 'unlisted', canManage: false };
const online = (...players) => ({
  mode: 'online',
  remote: { corners: players.map((player) => ({ player })) },
});

test.each([
  ['against the CPU', {}, true],
  ['online', online('Remote', 'P1'), true],
  [
    'in one’s own private arena',
    { arena: { ...SHARED, visibility: 'private', canManage: true } },
    true,
  ],
  ['in a lent arena', { arena: { ...SHARED, visibility: 'private' } }, false],
  ['in a built-in arena', { arena: { ...SHARED, builtIn: true } }, false],
  ['of practice', { mode: 'practice' }, false],
  ['that is watched', online('Remote', 'Remote'), false],
])('whether a match %s is counted', (_, bout, isCounted) => {
  expect(isPlay({ arena: SHARED, mode: 'cpu', ...bout })).toBe(isCounted);
});

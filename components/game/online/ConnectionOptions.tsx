import type { ReactNode } from 'react';
import { INPUT_DELAYS } from '#contracts/preferences.ts';
import { useGame, useGameState } from '../game-context.ts';
import { Options } from '../Menu.tsx';
import { useOnline } from './use-online.ts';

const DELAYS = INPUT_DELAYS.map((ticks) => [ticks, String(ticks)] as const);
const ADDRESSES = [
  [false, 'Link directly'],
  [true, 'Hide it'],
] as const;

export function ConnectionOptions(): ReactNode {
  const { flow } = useGame().game;
  const { preferences } = useGameState();
  const via = useOnline().welcome?.hasLiveKit ? 'LiveKit' : 'this site';
  return (
    <>
      <h2>Connection</h2>
      <Options
        label="Input delay"
        options={DELAYS}
        value={preferences.inputDelay}
        onChange={(inputDelay) => flow.prefer({ inputDelay })}
        hint="In frames. Less answers sooner, and more makes the picture jump less on a slow line."
      />
      <Options
        label="My address"
        options={ADDRESSES}
        value={preferences.hidesAddress}
        onChange={(hidesAddress) => flow.prefer({ hidesAddress })}
        hint={`A direct link is quickest, and shows your IP address to your opponent. To hide it, the match goes through ${via}.`}
      />
    </>
  );
}

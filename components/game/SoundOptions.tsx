import type { ReactNode } from 'react';
import type { GameState } from '#game/client/index.ts';
import { useGame } from './game-context.ts';
import { Options } from './Menu.tsx';

const MIXES = [
  ['all', 'On'],
  ['effects', 'No music'],
  ['off', 'Off'],
] as const;

export function SoundOptions({ state }: { readonly state: GameState }): ReactNode {
  const { game } = useGame();
  return (
    <Options label="Sound" options={MIXES} value={state.mix} onChange={(mix) => game.setMix(mix)} />
  );
}

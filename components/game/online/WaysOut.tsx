import type { ReactNode } from 'react';
import { seatedIn } from '#contracts/lobby.ts';
import type { Bout } from '#game/client/index.ts';
import { useGame } from '../game-context.ts';
import { MenuButton } from '../Menu.tsx';
import { useOnline } from './use-online.ts';

/** The pause menu's ways out of an online match or a warm-up. */
export function WaysOut({ bout }: { readonly bout: Bout }): ReactNode {
  const { flow } = useGame().game;
  const { online, lobby, ownId, line } = useOnline();
  if (bout.remote) {
    const text = line ? 'Give up the match' : 'Back to the lobby';
    return <MenuButton onPress={() => online.quitMatch()}>{text}</MenuButton>;
  }
  const own = lobby && seatedIn(lobby).find(({ id }) => id === ownId);
  return (
    <>
      {own && (
        <MenuButton onPress={() => online.stand({ isReady: !own.isReady })}>
          {own.isReady ? 'Not ready' : 'Ready'}
        </MenuButton>
      )}
      <MenuButton onPress={() => flow.toLobby()}>Back to the lobby</MenuButton>
    </>
  );
}

import type { ReactNode } from 'react';
import { boutOn, type GameState } from '#game/client/index.ts';
import { Ending } from './arcade/Ending.tsx';
import { Ladder } from './arcade/Ladder.tsx';
import { Flyover } from './Flyover.tsx';
import { useGame } from './game-context.ts';
import { Hud } from './hud/Hud.tsx';
import { LookAround } from './LookAround.tsx';
import { Hall } from './online/Hall.tsx';
import { Lobby } from './online/Lobby.tsx';
import { OnlineResult } from './online/OnlineResult.tsx';
import { PauseMenu } from './PauseMenu.tsx';
import { Result } from './Result.tsx';
import { ArenaSelect } from './select/ArenaSelect.tsx';
import { FighterSelect } from './select/FighterSelect.tsx';
import { Failed, Restoring } from './Trouble.tsx';
import { Title } from './title/Title.tsx';
import { TrialHud } from './trial/TrialHud.tsx';
import { TrialResult } from './trial/TrialResult.tsx';
import { TutorialHud } from './tutorial/TutorialHud.tsx';
import { TutorialEnd } from './tutorial/TutorialMenus.tsx';
import { Versus } from './Versus.tsx';

/** Whatever lies over the picture. */
export function Screens({ state }: { readonly state: GameState }): ReactNode {
  const { screen, picture, hud, touchOnly } = state;
  const { race, tutor } = useGame().game;
  const lookingAround = touchOnly && screen.name === 'title';
  const inBout = boutOn(screen) !== null;
  // The menus do without a picture, unless there will never be one.
  if (picture.name === 'failed' && (inBout || lookingAround || picture.failure === 'no-webgl')) {
    return <Failed failure={picture.failure} detail={picture.detail} inBout={inBout} />;
  }
  if (picture.name === 'loading' && inBout && screen.name !== 'versus') {
    return <Restoring isOnline={boutOn(screen)?.remote !== undefined} />;
  }

  switch (screen.name) {
    case 'title':
      return lookingAround ? <LookAround /> : <Title />;
    case 'hall':
      return <Hall />;
    case 'lobby':
      return <Lobby />;
    case 'fighters':
      return <FighterSelect selection={screen.selection} />;
    case 'arenas':
      return <ArenaSelect />;
    case 'ladder':
      return <Ladder ladder={screen.ladder} />;
    case 'versus':
      return <Versus bout={screen.bout} />;
    case 'flyover':
      return <Flyover bout={screen.bout} />;
    case 'fighting':
      if (hud && race) return <TrialHud race={race} hud={hud} bout={screen.bout} />;
      if (hud && tutor) return <TutorialHud tutor={tutor} hud={hud} />;
      return hud && <Hud hud={hud} bout={screen.bout} />;
    case 'paused':
      return <PauseMenu bout={screen.bout} />;
    case 'result':
      if (race) return <TrialResult race={race} bout={screen.bout} />;
      if (tutor) return <TutorialEnd />;
      if (screen.bout.remote) return <OnlineResult bout={screen.bout} />;
      return <Result bout={screen.bout} outcome={screen.outcome} />;
    case 'ending':
      return <Ending ladder={screen.ladder} record={screen.record} />;
  }
}

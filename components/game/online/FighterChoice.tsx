import type { ReactNode } from 'react';
import type { Lobby, Member } from '#contracts/lobby.ts';
import { lineupOf, pickAt } from '#game/client/index.ts';
import { ROSTER } from '#game/content/roster.ts';
import { useGame, useGameState } from '../game-context.ts';
import { MenuButton, Options } from '../Menu.tsx';
import styles from './Lobby.module.css';
import { useOnline } from './use-online.ts';

const FIGHTERS = ROSTER.map(({ id, name }) => [id, name] as const);

export function FighterChoice(): ReactNode {
  const { flow } = useGame().game;
  const { preferences, skins: offered } = useGameState();
  const { fighters } = lineupOf(preferences, offered);
  return (
    <Options
      label="Fighter"
      options={FIGHTERS}
      value={fighters[0]}
      onChange={(id) => flow.wear(id)}
    />
  );
}

/** Each press brings the next custom fighter, and after the last the built-in one. */
export function SkinChoice(): ReactNode {
  const { flow } = useGame().game;
  const { preferences, skins: offered } = useGameState();
  const lineup = lineupOf(preferences, offered);
  const next = offered[offered.findIndex(({ id }) => id === pickAt(lineup, 0)) + 1];
  return (
    offered.length > 0 && (
      <MenuButton onPress={() => flow.wear(next?.id ?? lineup.fighters[0])}>
        Custom fighter: {lineup.skins[0]?.name ?? 'none'}
      </MenuButton>
    )
  );
}

interface FighterLoanProps {
  readonly lobby: Lobby;
  readonly own: Member;
}

/** A private fighter is shown only when asked for: the last pick must not follow one into any lobby. */
export function FighterLoan({ lobby, own }: FighterLoanProps): ReactNode {
  const { online } = useOnline();
  const { preferences, skins: offered } = useGameState();
  const [skin] = lineupOf(preferences, offered).skins;
  if (!skin || skin.isShared) return null;
  if (lobby.hasBeenPublic) {
    return <p className={styles.note}>It is private, so it stays out of a lobby with strangers.</p>;
  }
  const isLent = own.skin?.isShared === false;
  return (
    <>
      <MenuButton onPress={() => online.lend(isLent ? null : skin.id)}>
        {isLent ? 'Hide it again' : 'Show it to this lobby'}
      </MenuButton>
      <p className={styles.note}>
        It is private. This lobby’s guests {isLent ? 'see' : 'will see'} it until you leave.
      </p>
    </>
  );
}

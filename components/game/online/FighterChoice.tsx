import type { ReactNode } from 'react';
import { lineupOf, pickAt } from '#game/client/index.ts';
import { ROSTER } from '#game/content/roster.ts';
import { useGame, useGameState } from '../game-context.ts';
import { MenuButton, Options } from '../Menu.tsx';

const FIGHTERS = ROSTER.map(({ id, name }) => [id, name] as const);

export function FighterChoice(): ReactNode {
  const { flow } = useGame().game;
  const { preferences, skins: offered } = useGameState();
  const { fighters, skins } = lineupOf(preferences, offered);
  return (
    <Options
      label="Fighter"
      options={FIGHTERS}
      value={fighters[0]}
      hint={
        skins[0]?.isShared === false
          ? 'A private fighter stays offline. Share it on its page.'
          : undefined
      }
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

import type { ReactNode } from 'react';
import { LONGEST_NAME, tidyName } from '#contracts/names.ts';
import { useGame, useGameState } from '../game-context.ts';
import { Entry } from './Entry.tsx';
import { useOnline } from './use-online.ts';

export function NameEntry(): ReactNode {
  const { flow } = useGame().game;
  const { name } = useOnline().online;
  const { preferences, accountName } = useGameState();
  const isChosen = (preferences.name || accountName) !== '';
  return (
    <Entry
      label="Your name"
      value={name}
      maxLength={LONGEST_NAME}
      onEnter={(text) => flow.prefer({ name: tidyName(text) })}
    >
      <small>{isChosen ? 'Name' : 'Pick a name'}</small>
      {name}
    </Entry>
  );
}

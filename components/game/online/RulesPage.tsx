import Image from 'next/image';
import type { ReactNode } from 'react';
import { type Lobby, SET_LENGTHS } from '#contracts/lobby.ts';
import { useGame } from '../game-context.ts';
import { focusHovered, Menu, MenuButton, Options } from '../Menu.tsx';
import { ROUNDS, TIMES } from '../options/OptionsPage.tsx';
import frame from './Frame.module.css';
import { Frame } from './Frame.tsx';
import styles from './RulesPage.module.css';
import { useOnline } from './use-online.ts';

const SETS = SET_LENGTHS.map((length) => [length, String(length)] as const);
const TURNS = [
  [true, 'Winner stays'],
  [false, 'Both give way'],
] as const;
const DOORS = [
  [false, 'By invitation'],
  [true, 'Public'],
] as const;

interface RulesPageProps {
  readonly lobby: Lobby;
  readonly onClose: () => void;
}

/** The host's. */
export function RulesPage({ lobby, onClose }: RulesPageProps): ReactNode {
  const { rules, arena, hasBeenPublic } = lobby;
  const { arenas } = useGame().game.venue;
  const { online, refusal } = useOnline();
  const shared = arenas.filter(({ visibility }) => visibility !== 'private');
  const offered = hasBeenPublic ? shared : arenas;
  return (
    <Frame title="Arena and rules" kicker="For everybody in the lobby" path={null}>
      <Menu label="Arena and rules" className={styles.page} commands={{ back: onClose }}>
        <div className={styles.arenas}>
          {shared.length < arenas.length && (
            <p className={frame.alert}>
              {hasBeenPublic
                ? 'Your private arenas stay out of a lobby that strangers could join.'
                : 'If you pick a private arena, this lobby’s guests will see it until you leave or pick another.'}
            </p>
          )}
          {offered.map(({ id, name, coverUrl, visibility }) => (
            <button
              key={id}
              type="button"
              aria-pressed={id === arena.id}
              data-primary={id === arena.id || undefined}
              onPointerMove={focusHovered}
              onClick={() => online.rule({}, id)}
            >
              <Image src={coverUrl} alt="" fill />
              <span>{name}</span>
              {visibility === 'private' && <em>Private</em>}
            </button>
          ))}
        </div>
        <div className={frame.choices}>
          <Options
            label="Set: first to"
            options={SETS}
            value={rules.firstTo}
            onChange={(firstTo) => online.rule({ firstTo })}
          />
          <Options
            label="Rounds to win"
            options={ROUNDS}
            value={rules.roundsToWin}
            onChange={(roundsToWin) => online.rule({ roundsToWin })}
          />
          <Options
            label="Seconds"
            options={TIMES}
            value={rules.roundSeconds}
            onChange={(roundSeconds) => online.rule({ roundSeconds })}
          />
          <Options
            label="After a set"
            options={TURNS}
            value={rules.winnerStays}
            onChange={(winnerStays) => online.rule({ winnerStays })}
          />
          <Options
            label="Lobby"
            options={DOORS}
            value={rules.isPublic}
            onChange={(isPublic) => online.rule({ isPublic })}
            hint="Anybody can join a public lobby, and so see its arena."
          />
          <MenuButton onPress={onClose}>Done</MenuButton>
          {refusal && (
            <p role="alert" className={frame.alert}>
              {refusal}
            </p>
          )}
        </div>
      </Menu>
    </Frame>
  );
}

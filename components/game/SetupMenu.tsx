import type { ReactNode } from 'react';
import { CPU_LEVELS, cornersOf, type GameState } from '#game/client/index.ts';
import { ROSTER } from '#game/content/roster.ts';
import { Controls } from './Controls.tsx';
import { FighterCard } from './FighterCard.tsx';
import { useGame } from './game-context.ts';
import { ExitLink, Menu, MenuButton, Options } from './Menu.tsx';
import styles from './SetupMenu.module.css';
import { SoundOptions } from './SoundOptions.tsx';

const OPPONENTS = [
  ['cpu', 'CPU'],
  ['player', 'Second player'],
] as const;
const LEVELS = CPU_LEVELS.map((level) => [level, level] as const);
const FIGHTERS = ROSTER.map(({ id, name }) => [id, name] as const);
const ROUNDS = [1, 2, 3].map((rounds) => [rounds, String(rounds)] as const);
const TIMES = [
  [30, '30'],
  [60, '60'],
  [99, '99'],
  [null, 'No limit'],
] as const;

export function SetupMenu({ state }: { readonly state: GameState }): ReactNode {
  const { game, arenaName } = useGame();
  const { choices } = state;
  const [first, second] = cornersOf(choices);
  const start = (): void => void game.start();
  return (
    <div className={styles.setup}>
      <header>
        <p>Versus</p>
        <h1>{arenaName}</h1>
      </header>
      <FighterCard corner={first} side={0} />
      <Menu label="Match set-up" className={styles.menu} commands={{ start }}>
        <Options
          label="Opponent"
          options={OPPONENTS}
          value={choices.opponent}
          onChange={(opponent) => game.choose({ opponent })}
        />
        <Options
          label="CPU level"
          options={LEVELS}
          value={choices.level}
          onChange={(level) => game.choose({ level })}
          disabled={choices.opponent !== 'cpu'}
        />
        <Options
          label="P1 fighter"
          options={FIGHTERS}
          value={choices.fighters[0]}
          onChange={(id) => game.choose({ fighters: [id, choices.fighters[1]] })}
        />
        <Options
          label={`${second.player} fighter`}
          options={FIGHTERS}
          value={choices.fighters[1]}
          onChange={(id) => game.choose({ fighters: [choices.fighters[0], id] })}
        />
        <Options
          label="Rounds to win"
          options={ROUNDS}
          value={choices.roundsToWin}
          onChange={(roundsToWin) => game.choose({ roundsToWin })}
        />
        <Options
          label="Seconds"
          options={TIMES}
          value={choices.roundSeconds}
          onChange={(roundSeconds) => game.choose({ roundSeconds })}
        />
        <SoundOptions state={state} />
        <div className={styles.actions}>
          <MenuButton primary onPress={start}>
            Fight
          </MenuButton>
          <ExitLink />
        </div>
      </Menu>
      <FighterCard corner={second} side={1} />
      <footer>
        <Controls state={state} />
      </footer>
    </div>
  );
}

import type { CSSProperties, ReactNode } from 'react';
import { type ArcadeLadder, cornerOf, cornersOf, lineupOf } from '#game/client/index.ts';
import { useGame, useGameState } from '../game-context.ts';
import { Menu, MenuButton } from '../Menu.tsx';
import { KeyHint, Page } from '../Page.tsx';
import { Figure, Portrait } from '../Portrait.tsx';
import { timeOf } from '../words.ts';
import styles from './Ladder.module.css';

export function Ladder({ ladder }: { readonly ladder: ArcadeLadder }): ReactNode {
  const { flow } = useGame().game;
  const { fighter, rungs, cleared, ticks, continues } = ladder;
  const { preferences, skins } = useGameState();
  const [skin] = lineupOf(preferences, skins).skins;
  const player = cornerOf(fighter, 'P1', 0, skin);
  const giveUp = (): void => flow.toTitle();
  return (
    <Page
      title="Arcade"
      kicker={
        cleared === rungs.length - 1 ? 'Final stage' : `Stage ${cleared + 1} of ${rungs.length}`
      }
      hints={<KeyHint action="confirm">Select</KeyHint>}
    >
      <Menu
        label="Ladder"
        className={styles.ladder}
        // Once there is something to lose, only the button gives it up.
        commands={cleared === 0 ? { back: () => flow.toFighters() } : {}}
      >
        <div className={styles.player}>
          <div className={styles.figure}>
            <Figure corner={player} side={0} />
          </div>
          <h2>{player.fighterName}</h2>
          <p>
            Time <b>{timeOf(ticks)}</b> Continues <b>{continues}</b>
          </p>
        </div>
        <ol>
          {rungs.map(({ opponent, level, arena }, rung) => {
            const [, corner] = cornersOf({
              mode: 'arcade',
              fighters: [fighter, opponent],
              skins: [skin, null],
            });
            return (
              <li
                // biome-ignore lint/suspicious/noArrayIndexKey: a rung is its place on the ladder
                key={rung}
                aria-current={rung === cleared ? 'step' : undefined}
                data-cleared={rung < cleared}
                style={{ '--rung': rung } as CSSProperties}
              >
                <div style={{ backgroundImage: `url("${arena.coverUrl}")` }}>
                  <Portrait corner={corner} side={1} />
                </div>
                {rung < cleared && <b>Beaten</b>}
                <strong>{corner.fighterName}</strong>
                <span>{level}</span>
                <small>{arena.name}</small>
              </li>
            );
          })}
        </ol>
        <div className={styles.actions}>
          <MenuButton primary onPress={() => flow.climb()}>
            Fight
          </MenuButton>
          <MenuButton onPress={giveUp}>{cleared === 0 ? 'Main menu' : 'Give up'}</MenuButton>
        </div>
      </Menu>
    </Page>
  );
}

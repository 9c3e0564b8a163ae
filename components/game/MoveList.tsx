import { type ReactNode, useRef, useState } from 'react';
import type { Corner, Side } from '#game/client/index.ts';
import type { ListedMove } from '#game/content/character.ts';
import { Command } from './Command.tsx';
import { Menu, MenuButton, Options } from './Menu.tsx';
import styles from './MoveList.module.css';

/** From here down, a blocked move can be punished by a jab. */
const PUNISHABLE = -10;
const SCROLL_SHARE = 0.4;

interface MoveListProps {
  readonly corners: readonly [Corner, Corner];
  readonly onClose: () => void;
}

export function MoveList({ corners, onClose }: MoveListProps): ReactNode {
  const [side, setSide] = useState<Side>(0);
  const list = useRef<HTMLDivElement>(null);
  const { moveList } = corners[side].character;
  const half = Math.ceil(moveList.length / 2);

  const swap = (): void => setSide(side === 0 ? 1 : 0);
  const scroll = (way: 1 | -1) => (): void =>
    list.current?.scrollBy({ top: way * SCROLL_SHARE * list.current.clientHeight });
  const title = (of: Side): string => `${corners[of].player} ${corners[of].character.name}`;

  return (
    <Menu
      label="Move list"
      className={styles.moves}
      commands={{ back: onClose, left: swap, right: swap, up: scroll(-1), down: scroll(1) }}
    >
      <header>
        <h1>Move list</h1>
        <Options<Side>
          label="Fighter"
          options={[
            [0, title(0)],
            [1, title(1)],
          ]}
          value={side}
          onChange={setSide}
        />
        <MenuButton primary onPress={onClose}>
          Back
        </MenuButton>
      </header>
      <div ref={list} className={styles.columns}>
        <MoveTable moves={moveList.slice(0, half)} />
        <MoveTable moves={moveList.slice(half)} />
      </div>
      <p className={styles.legend}>
        Arrows are for a fighter facing right. Rising: as you stand up from a crouch. Speed is the
        frame that hits, of 60 a second; block and hit are the frames by which you recover first.
      </p>
    </Menu>
  );
}

function MoveTable({ moves }: { readonly moves: readonly ListedMove[] }): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          {['Move', 'Input', 'Level', 'Damage', 'Speed', 'Block', 'Hit'].map((heading) => (
            <th scope="col" key={heading}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {moves.map(({ name, commands, move }) => (
          <tr key={name}>
            <th scope="row">
              {name}
              <small>{traitsOf(move).join(' · ')}</small>
            </th>
            <td className={styles.input}>
              {commands.map((command, hit) => (
                <Command key={commands.slice(0, hit + 1).join()} text={command} />
              ))}
              <small>{commands.join(',')}</small>
            </td>
            <td data-level={move.level}>{move.level}</td>
            <td>{move.damage}</td>
            <td>{move.startup}</td>
            <td data-unsafe={move.onBlock <= PUNISHABLE}>{signed(move.onBlock)}</td>
            <td>{typeof move.onHit === 'number' ? signed(move.onHit) : FALLS[move.onHit]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const FALLS = { launch: 'Launch', knockdown: 'Down' } as const;

function signed(frames: number): string {
  if (frames === 0) return '0';
  return frames > 0 ? `+${frames}` : `−${-frames}`;
}

function traitsOf(move: ListedMove['move']): string[] {
  const counter = move.onCounter === move.onHit ? null : move.onCounter;
  return [
    counter === 'launch' && 'Counter launches',
    counter === 'knockdown' && 'Counter floors',
    move.tracks !== 'none' && (move.tracks === 'both' ? 'Homing' : `Tracks ${move.tracks}`),
    move.ducks && 'Under highs',
    move.hops && 'Over lows',
    move.hitsGrounded && 'Hits grounded',
  ].filter((trait) => typeof trait === 'string');
}

import { type ReactNode, useEffect, useRef } from 'react';
import type { ListedMove } from '#game/content/character.ts';
import { Command } from '../Command.tsx';
import styles from './MoveTable.module.css';
import { outcomeOf, PUNISHABLE, signed, traitsOf } from './traits.ts';

const HEADINGS = ['Move', 'Input', 'Level', 'Damage', 'Speed', 'Block', 'Hit'];

interface MoveTableProps {
  readonly moves: readonly ListedMove[];
  readonly current: number;
  readonly onPoint: (row: number) => void;
}

export function MoveTable({ moves, current, onPoint }: MoveTableProps): ReactNode {
  const body = useRef<HTMLTableSectionElement>(null);
  useEffect(() => {
    const row = body.current?.rows[current];
    // Scrolling for the mouse would pull the list from under it.
    if (!row?.matches(':hover')) row?.scrollIntoView({ block: 'nearest' });
  }, [current]);

  return (
    <div className={styles.list}>
      <table>
        <thead>
          <tr>
            {HEADINGS.map((heading) => (
              <th scope="col" key={heading}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody ref={body}>
          {moves.map((listed, row) => {
            const { name, commands, move } = listed;
            return (
              <tr
                key={name}
                aria-current={row === current}
                onPointerMove={() => row === current || onPoint(row)}
                onPointerDown={() => onPoint(row)}
              >
                <th scope="row">
                  {name}
                  {traitsOf(listed).map(
                    ({ name: trait, badge }) =>
                      badge && (
                        <small key={trait} data-badge={badge}>
                          {trait}
                        </small>
                      ),
                  )}
                </th>
                <td>
                  <Commands commands={commands} /> <small>{commands.join(',')}</small>
                </td>
                <td data-level={move.level}>{move.level}</td>
                <td>{move.damage}</td>
                <td>{move.startup}</td>
                <td data-unsafe={move.onBlock <= PUNISHABLE}>
                  {move.throw ? '' : signed(move.onBlock)}
                </td>
                <td>{outcomeOf(move.onHit)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

export function Commands({ commands }: Pick<ListedMove, 'commands'>): ReactNode {
  return commands.map((command, hit) => (
    <Command key={commands.slice(0, hit + 1).join()} text={command} />
  ));
}

import type { ReactNode } from 'react';
import { devicesOf, type Hint, hintLabel, type Scheme, schemeInUse } from '#game/client/index.ts';
import { Command } from './Command.tsx';
import styles from './Controls.module.css';
import { ACTION_NAMES } from './controls/action-names.ts';
import { Cap } from './controls/ControlKey.tsx';
import { useControls } from './controls/use-controls.ts';

const DIRECTIONS = ['up', 'left', 'down', 'right'] as const;
const ATTACKS = [
  'one',
  'two',
  'three',
  'four',
  'oneTwo',
  'threeFour',
  'oneThree',
  'twoFour',
] as const;

/** Every player's keys or buttons, with the basics of defence. */
export function Controls({ players }: { readonly players: 1 | 2 }): ReactNode {
  const state = useControls();
  const rows: (readonly [string, Scheme])[] =
    players === 2
      ? [
          ['P1', schemeInUse(state, 0)],
          ['P2', schemeInUse(state, 1)],
        ]
      : devicesOf(state)
          .filter(({ padIndex }, order) => order === 0 || padIndex !== null)
          .map(({ name, scheme }) => [name, scheme]);
  const cap = (scheme: Scheme, hint: Hint): ReactNode => (
    <Cap key={hint} scheme={scheme}>
      {hintLabel(state, scheme, hint)}
    </Cap>
  );
  return (
    <div className={styles.controls}>
      <table aria-label="Controls">
        <thead>
          <tr>
            <td />
            <th scope="col">Move</th>
            {ATTACKS.map((action) => {
              const [name, command = ''] = ACTION_NAMES[action];
              return (
                <th scope="col" key={action}>
                  <Command text={command} />
                  {command.includes('+') ? command : name}
                </th>
              );
            })}
            <th scope="col">Pause</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, scheme]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{DIRECTIONS.map((direction) => cap(scheme, direction))}</td>
              {[...ATTACKS, 'pause' as const].map((action) => (
                <td key={action}>{cap(scheme, action)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ul>
        <li>
          <b>Block</b> hold away
        </li>
        <li>
          <b>Block low</b> hold down and away
        </li>
        <li>
          <b>Sidestep</b> tap up or down
        </li>
        <li>
          <b>Dash</b> tap twice
        </li>
        <li>
          <b>Break a throw</b> 1, 2 or 1+2
        </li>
      </ul>
    </div>
  );
}

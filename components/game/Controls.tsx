import type { ReactNode } from 'react';
import {
  type Binding,
  type GameState,
  type KeyLayout,
  keyLabel,
  SHARED_KEYS,
  SOLO_KEYS,
} from '#game/client/index.ts';
import { Command } from './Command.tsx';
import styles from './Controls.module.css';

const DIRECTIONS = ['up', 'left', 'down', 'right'] as const;

const ATTACKS: readonly { binding: Binding; command: string; name: string; pad: string }[] = [
  { binding: 'one', command: '1', name: 'Left punch', pad: 'X' },
  { binding: 'two', command: '2', name: 'Right punch', pad: 'Y' },
  { binding: 'three', command: '3', name: 'Left kick', pad: 'A' },
  { binding: 'four', command: '4', name: 'Right kick', pad: 'B' },
  { binding: 'bothHands', command: '1+2', name: 'Both fists', pad: 'LB' },
  { binding: 'bothLegs', command: '3+4', name: 'Both legs', pad: 'RB' },
];

/** Every player's keys and the gamepad's buttons, with the basics of defence. */
export function Controls({ state }: { readonly state: GameState }): ReactNode {
  const solo = state.choices.opponent === 'cpu';
  const keyboards: [string, KeyLayout][] = solo
    ? [['Keyboard', SOLO_KEYS]]
    : [
        ['P1 keys', SHARED_KEYS[0]],
        ['P2 keys', SHARED_KEYS[1]],
      ];
  const key = (layout: KeyLayout, binding: Binding): ReactNode => (
    <kbd key={binding}>{keyLabel(layout[binding][0], state.keyLetters)}</kbd>
  );
  return (
    <div className={styles.controls}>
      <table aria-label="Controls">
        <thead>
          <tr>
            <td />
            <th scope="col">Move</th>
            {ATTACKS.map(({ command, name }) => (
              <th scope="col" key={command}>
                <Command text={command} /> {name}
              </th>
            ))}
            <th scope="col">Pause</th>
          </tr>
        </thead>
        <tbody>
          {keyboards.map(([name, layout]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{DIRECTIONS.map((direction) => key(layout, direction))}</td>
              {ATTACKS.map(({ binding }) => (
                <td key={binding}>{key(layout, binding)}</td>
              ))}
              <td>
                <kbd>Esc</kbd>
              </td>
            </tr>
          ))}
          <tr className={styles.pad} data-connected={state.pads > 0}>
            <th scope="row">{padHeading(state.pads, solo)}</th>
            <td>
              <kbd>D-pad</kbd>
              <kbd>Stick</kbd>
            </td>
            {[...ATTACKS.map(({ pad }) => pad), 'Start'].map((button) => (
              <td key={button}>
                <kbd>{button}</kbd>
              </td>
            ))}
          </tr>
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
      </ul>
    </div>
  );
}

function padHeading(pads: number, solo: boolean): string {
  if (pads === 0 || solo) return 'Gamepad';
  return pads === 1 ? 'P1 gamepad' : 'Both gamepads';
}

import type { ReactNode } from 'react';
import type { Action } from '#contracts/bindings.ts';
import {
  type ControlsState,
  heldOn,
  labelOf,
  layoutOf,
  type NamedDevice,
} from '#game/client/index.ts';
import { Command } from '../Command.tsx';
import { useGame } from '../game-context.ts';
import { focusHovered } from '../Menu.tsx';
import { Arrow } from './Arrow.tsx';
import { ACTION_NAMES } from './action-names.ts';
import styles from './BindingRow.module.css';
import { Cap } from './ControlKey.tsx';

const WAYS: Partial<Record<Action, readonly [x: number, y: number]>> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

interface BindingRowProps {
  readonly state: ControlsState;
  readonly device: NamedDevice;
  readonly action: Action;
}

/** An action and what it is bound to. Pressing it asks for something else. */
export function BindingRow({ state, device, action }: BindingRowProps): ReactNode {
  const { controls } = useGame().game;
  const { scheme } = device;
  const { prompt } = state;
  const [name, command] = ACTION_NAMES[action];
  const sources = layoutOf(state.bindings, scheme)[action] ?? [];
  const held = heldOn(state, device);
  const way = WAYS[action];
  return (
    <button
      type="button"
      className={styles.row}
      data-asked={prompt?.scheme.id === scheme.id && prompt.actions[prompt.step] === action}
      onClick={() => controls.ask(device, [action])}
      onPointerMove={focusHovered}
    >
      <span className={styles.symbol} aria-hidden="true">
        {command && <Command text={command} />}
        {way && <Arrow x={way[0]} y={way[1]} />}
      </span>
      <span className={styles.name}>
        {name} <small>{command}</small>
      </span>
      {sources.map((source, order) => (
        <Cap key={source} scheme={scheme} held={held.has(source)} spare={order > 0}>
          {labelOf(state, scheme, source)}
        </Cap>
      ))}
    </button>
  );
}

import { type ReactNode, useEffect, useState } from 'react';
import type { Action } from '#contracts/bindings.ts';
import {
  actionsOf,
  devicesOf,
  inputOn,
  type NamedDevice,
  padOf,
  type Side,
} from '#game/client/index.ts';
import { useGame } from '../game-context.ts';
import { Menu, MenuButton, Options } from '../Menu.tsx';
import { KeyHint, Page } from '../Page.tsx';
import { ACTION_NAMES } from './action-names.ts';
import { BindingRow } from './BindingRow.tsx';
import styles from './ControlsPanel.module.css';
import { HeldInput } from './HeldInput.tsx';
import { moveAcross } from './move-across.ts';
import { ResetButton } from './ResetButton.tsx';
import { aboutDevice, adviceOn, newsOf } from './remarks.ts';
import { useControls } from './use-controls.ts';

const OWNERS: readonly (readonly [Side | null, string])[] = [
  [0, 'P1'],
  [1, 'P2'],
  [null, 'Neither'],
];

interface ControlsPanelProps {
  readonly players: 1 | 2;
  readonly onClose: () => void;
}

/** Shows and changes what every key and button does. */
export function ControlsPanel({ players, onClose }: ControlsPanelProps): ReactNode {
  const { controls } = useGame().game;
  const state = useControls();
  const devices = devicesOf(state);
  const keys = devices[players - 1] ?? devices[0];
  const lastPad = devices.find(({ padIndex }) => padIndex !== null && padIndex === state.lastPad);
  const [chosen, setChosen] = useState(keyOf(lastPad ?? keys));
  useEffect(() => controls.openPanel(), [controls]);

  const device = devices.find((it) => keyOf(it) === chosen) ?? keys;
  const pad = padOf(state, device.padIndex);
  const actions = actionsOf(device.scheme.defaults);
  const rows = (attacks: boolean): ReactNode =>
    actions
      .filter((action) => isAttack(action) === attacks)
      .map((action) => <BindingRow key={action} state={state} device={device} action={action} />);
  const choose = (key: string): void => {
    controls.forgetRemark();
    setChosen(key);
  };
  const news = state.prompt ? null : newsOf(state, device);

  const hints = (
    <>
      <KeyHint action="confirm">Change</KeyHint>
      <KeyHint action="back" onPress={onClose}>
        Back
      </KeyHint>
    </>
  );
  return (
    <Page title="Controls" hints={hints}>
      <Menu
        label="Controls"
        className={styles.panel}
        commands={{ back: onClose, left: () => moveAcross(-1), right: () => moveAcross(1) }}
      >
        <div className={styles.devices}>
          <Options
            label="Device"
            options={devices.map((it) => [keyOf(it), it.name])}
            value={keyOf(device)}
            onChange={choose}
          />
        </div>
        <div className={styles.device}>
          <figure>
            <figcaption>
              <b>{pad?.name ?? device.name}</b> {aboutDevice(state, device)}
            </figcaption>
            <HeldInput input={inputOn(state, device)} />
          </figure>
          {pad && (
            <Options
              label="Played by"
              options={OWNERS}
              value={pad.player}
              onChange={(player) => controls.givePad(pad.index, player)}
            />
          )}
          <MenuButton onPress={() => controls.ask(device, actions)}>Set all in a row</MenuButton>
          <MenuButton onPress={() => controls.ask(device, [])}>Try it out</MenuButton>
          <ResetButton key={chosen} onReset={() => controls.restoreDefaults(device.scheme)} />
        </div>
        <div className={styles.rows}>{rows(false)}</div>
        <div className={styles.rows}>{rows(true)}</div>
        <p className={styles.note} role="status" data-news={news !== null}>
          {news ?? adviceOn(state, device)}
        </p>
      </Menu>
    </Page>
  );
}

function keyOf({ scheme, padIndex }: NamedDevice): string {
  return padIndex === null ? scheme.id : `pad${padIndex}`;
}

function isAttack(action: Action): boolean {
  return ACTION_NAMES[action][1] !== undefined;
}

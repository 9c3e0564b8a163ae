import { type ReactNode, useEffect } from 'react';
import { hintLabel, inputOn, PROMPT_MS, padOf } from '#game/client/index.ts';
import { useGame } from '../game-context.ts';
import { ACTION_NAMES } from './action-names.ts';
import styles from './BindPrompt.module.css';
import { Cap } from './ControlKey.tsx';
import { HeldInput } from './HeldInput.tsx';
import { remarkOn } from './remarks.ts';
import { useControls } from './use-controls.ts';

/**
 * Asks for a key or a button. It lies over every menu, and not only the panel, because an unknown
 * pad may have to be set up before it can get there.
 */
export function BindPrompt(): ReactNode {
  const { controls } = useGame().game;
  const state = useControls();
  useEffect(() => controls.allowPrompts(), [controls]);

  const { prompt } = state;
  if (!prompt) return null;
  const { scheme, actions, step, padIndex } = prompt;
  const action = actions[step];
  const isRun = actions.length > 1;
  const thing = scheme.kind === 'keys' ? 'key' : 'button';
  // On a pad without a mapping, every button is a possible answer.
  const canStop = scheme.kind !== 'raw' || !action;
  return (
    <div className={styles.veil} onPointerDown={() => controls.stopAsking()}>
      <div className={styles.prompt} role="alertdialog" aria-label="Set a control">
        <div className={styles.words} aria-live="polite">
          <p className={styles.kicker}>
            {padOf(state, padIndex)?.name ?? 'Keyboard'}
            {isRun && action && ` · ${step + 1} of ${actions.length}`}
          </p>
          <h2>
            {action ? 'Press ' : 'Try it out'}
            {action && <b>{ACTION_NAMES[action].join(' ')}</b>}
          </h2>
          <p>
            {remarkOn(state, scheme) ??
              (action && step > 0 && `To skip this one, press a ${thing} that you have just set.`)}
          </p>
        </div>
        <HeldInput input={inputOn(state, prompt)} />
        <p className={styles.stop}>
          {canStop && <Cap scheme={scheme}>{hintLabel(state, scheme, 'pause')}</Cap>}
          {canStop ? ' or wait' : 'Wait'} to {action ? 'stop' : 'finish'}
        </p>
        <span
          key={state.promptTurn}
          className={styles.clock}
          style={{ animationDuration: `${PROMPT_MS}ms` }}
        />
      </div>
    </div>
  );
}

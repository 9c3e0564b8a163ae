import type { ReactNode } from 'react';
import { Command } from '../Command.tsx';
import styles from './Basics.module.css';

type Entry = readonly [name: string, how: 'Hold' | 'Tap' | '', command: string, text: string];

const SECTIONS: Readonly<Record<string, readonly Entry[]>> = {
  Moving: [
    ['Dash', '', 'f,f', 'Keep holding to run. An attack cuts it short.'],
    ['Backdash', '', 'b,b', 'Cancel it with down-back, and go again.'],
    ['Sidestep', 'Tap', 'u', 'Or down. It beats moves that don’t track that way.'],
    ['Sidewalk', '', 'u,u', 'Or down. Hold the second tap to keep circling.'],
    ['Jump', 'Hold', 'u', 'Straight up, forward or back.'],
    [
      'Pick up',
      '',
      'd+1+3',
      'Furniture with a ring round it. Any button then throws it, as a high.',
    ],
  ],
  Defending: [
    ['Block', 'Hold', 'b', 'Stops highs and mids.'],
    ['Block low', 'Hold', 'db', 'Stops lows, and ducks highs and throws. Mids hit you.'],
    ['Low parry', 'Tap', 'df', 'Just before a low lands. It trips them into a juggle.'],
    [
      'Break a throw',
      '',
      '1+2',
      'Watch the arms: 1 for their left, 2 for their right, 1+2 for both.',
    ],
    ['Rage move', '', 'df+1+2', 'Once a round, when you are down to a quarter of your health.'],
  ],
  'Getting up': [
    ['Tech roll', '', '1', 'Launched or blown away? Press a punch or a kick as you land.'],
    ['Stand', 'Tap', 'u', 'Or press nothing, and stay down for up to three seconds.'],
    ['Roll back', 'Hold', 'b', 'Puts some room between you.'],
    ['Kick low', '', '3', 'Sweeps somebody who stands over you.'],
    ['Kick mid', '', '4', 'Catches somebody who crouches to block the sweep.'],
  ],
};

/** The moves that everybody has, and how to read the other pages. */
export function Basics(): ReactNode {
  return (
    <div className={styles.basics}>
      {Object.entries(SECTIONS).map(([section, entries]) => (
        <div key={section}>
          <h2>{section}</h2>
          <dl>
            {entries.map(([name, how, command, text]) => (
              <div key={name}>
                <dt>
                  {name}
                  <span>
                    <small>{how}</small> <Command text={command} />
                  </span>
                </dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
      <p>
        <b>1</b> left punch, <b>2</b> right punch, <b>3</b> left kick, <b>4</b> right kick.{' '}
        <b>Speed</b> is the frame that hits, of 60 a second. <b>Block</b> and <b>Hit</b> are the
        frames by which you recover first.
      </p>
    </div>
  );
}

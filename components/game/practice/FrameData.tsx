import type { ReactNode } from 'react';
import type { Advantage, MoveReport, Practice, Side } from '#game/client/index.ts';
import { Command } from '../Command.tsx';
import styles from './PracticeOverlay.module.css';
import { Stat } from './Stat.tsx';
import { usePractice } from './use-practice.ts';

const CONTACTS: Readonly<Record<NonNullable<MoveReport['contact']>, string>> = {
  hit: 'On hit',
  counterHit: 'On counter',
  punish: 'On punish',
  block: 'On block',
  armour: 'Armoured',
  parry: 'Parried',
  grab: 'Grabbed',
  throw: 'On throw',
  throwBreak: 'On break',
};

const FALLS = { airborne: 'Air', wallSplat: 'Wall', down: 'Down' } as const;

interface FrameDataProps {
  readonly practice: Practice;
  readonly side: Side;
}

/** A fighter's last move, and what came of it. */
export function FrameData({ practice, side }: FrameDataProps): ReactNode {
  const report = usePractice(practice, 'moves')[side];
  const { moveList, name } = practice.characters[side];
  const listed = report && moveList[report.move];
  if (!listed && side === 1) return null;
  const advantage = report?.advantage ?? null;
  return (
    <section
      className={styles.card}
      data-side={side}
      aria-label={side === 0 ? 'Your move' : 'The dummy’s move'}
    >
      <h2>
        <span>{listed?.name ?? name}</span>
        {listed?.commands.map((command, hit) => (
          <Command key={listed.commands.slice(0, hit + 1).join()} text={command} />
        ))}
      </h2>
      <dl>
        <Stat name="Startup" value={report?.startup} />
        <Stat name="Level" value={listed?.move.level} tone={listed?.move.level} />
        <Stat
          name={report?.contact ? CONTACTS[report.contact] : 'Advantage'}
          value={advantage === null ? undefined : written(advantage)}
          tone={toneOf(advantage)}
        />
      </dl>
    </section>
  );
}

function written(advantage: Advantage): string {
  if (typeof advantage !== 'number') return FALLS[advantage];
  if (advantage === 0) return '0';
  return advantage > 0 ? `+${advantage}` : `−${-advantage}`;
}

function toneOf(advantage: Advantage | null): string | undefined {
  if (advantage === null || advantage === 0) return undefined;
  return typeof advantage === 'number' && advantage < 0 ? 'minus' : 'plus';
}

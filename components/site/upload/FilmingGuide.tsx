import { Panel } from '../Page.tsx';
import { Tips } from './Tips.tsx';
import styles from './Upload.module.css';

const TIPS = [
  ['Walk, don’t pan.', 'Depth comes from moving your feet. Go once round the room, slowly.'],
  ['Show the floor.', 'That is where the fight is. Keep it in the lower half of the picture.'],
  ['Sideways, at chest height.', 'The size of the room is judged from there. Don’t zoom.'],
  ['Lights on, people out.', 'About half a minute, in one take, with nothing moving.'],
] as const;

/** Where the phone is along the loop, and the angle at which it looks across the room. */
const PHONES = [
  [86, 70, 0],
  [140, 34, 60],
  [220, 34, 120],
  [274, 70, 180],
  [220, 106, 240],
  [140, 106, 300],
] as const;

export function FilmingGuide() {
  return (
    <Panel title="How to film">
      <svg className={styles.diagram} viewBox="0 0 360 140" role="img">
        <title>A loop round the room, with the phone looking across it</title>
        <rect x="40" y="3" width="280" height="134" className={styles.room} />
        <ellipse cx="180" cy="70" rx="94" ry="40" className={styles.loop} />
        {PHONES.map(([x, y, degrees]) => (
          <g key={degrees} transform={`translate(${x} ${y}) rotate(${degrees})`}>
            <path d="M0 0L30-15V15Z" opacity="0.25" />
            <rect x="-2" y="-7" width="4" height="14" rx="1" />
          </g>
        ))}
      </svg>
      <Tips tips={TIPS} />
    </Panel>
  );
}

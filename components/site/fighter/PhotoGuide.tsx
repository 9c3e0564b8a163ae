import { Panel } from '../Page.tsx';
import { Tips } from '../upload/Tips.tsx';
import styles from './Fighter.module.css';

const TIPS = [
  ['Stand like an A.', 'Upright, feet a little apart, arms held away from your sides.'],
  ['Head to toe.', 'Have a friend stand three steps away, with the phone at chest height.'],
  ['Turn on the spot.', 'Front, side, back, other side. Without those, your back is a guess.'],
  ['Alone, in even light.', 'Any background will do. Long coats and skirts get in a kick’s way.'],
] as const;

const SQUARE_ON = 'M-7 30H7M-7 30L-30 70M7 30L30 70M-5 32V70L-14 118M5 32V70L14 118';
const SIDE_ON = 'M0 30V118H8M-2 32V68';
const VIEWS = [
  ['Front', SQUARE_ON, 1],
  ['Side', SIDE_ON, 1],
  ['Back', SQUARE_ON, 0],
  ['Side', SIDE_ON, -1],
] as const;

export function PhotoGuide() {
  return (
    <Panel title="How to pose">
      <svg className={styles.poses} viewBox="0 0 360 160" role="img">
        <title>A person with their arms out, from the front, the back and both sides</title>
        {VIEWS.map(([name, limbs, facing], at) => (
          <g
            key={`${name}${facing}`}
            transform={`translate(${45 + 90 * at} 9)`}
            data-needed={at === 0}
          >
            <rect x="-41" y="-7" width="82" height="137" />
            <g transform={`scale(${facing || 1} 1)`}>
              <circle cy="12" r="9.5" />
              <path d={limbs} />
            </g>
            <text y="147">{name}</text>
          </g>
        ))}
      </svg>
      <Tips tips={TIPS} />
    </Panel>
  );
}

import type { CSSProperties, ReactNode } from 'react';
import type { Corner, Side } from '#game/client/index.ts';
import { gistOf } from '#game/content/character.ts';
import { PlayerTag } from '../Portrait.tsx';
import styles from './FighterProfile.module.css';
import { ratingsOf, TOP_RATING } from './ratings.ts';

const PIPS = Array.from({ length: TOP_RATING }, (_, index) => index + 1);

interface ProfileProps {
  readonly corner: Corner;
  readonly side: Side;
  readonly ready: boolean;
}

/** Who a cursor is on, and how they play. */
export function FighterProfile({ corner, side, ready }: ProfileProps): ReactNode {
  const { character, fighterName } = corner;
  return (
    <article className={styles.profile} data-side={side} aria-label={`${corner.player} fighter`}>
      <p className={styles.who}>
        <PlayerTag corner={corner} side={side} />
        {ready && <b>Ready</b>}
      </p>
      <h2 aria-live="polite" style={{ '--letters': fighterName.length } as CSSProperties}>
        {fighterName}
      </h2>
      <p className={styles.style}>
        {fighterName === character.name
          ? character.style
          : `Fights like ${character.name}. ${gistOf(character)}`}
      </p>
      <ul>
        {ratingsOf(character).map(([name, rating]) => (
          <li key={name}>
            {name}
            <span role="img" aria-label={`${rating} of ${TOP_RATING}`}>
              {PIPS.map((pip) => (
                <i key={pip} data-full={pip <= rating} />
              ))}
            </span>
          </li>
        ))}
      </ul>
    </article>
  );
}

import type { ReactNode } from 'react';
import type { Corner, Side } from '#game/client/index.ts';
import styles from './FighterCard.module.css';
import { Portrait } from './Portrait.tsx';

export function FighterCard({
  corner,
  side,
}: {
  readonly corner: Corner;
  readonly side: Side;
}): ReactNode {
  return (
    <figure className={styles.card} data-side={side}>
      <div className={styles.picture} key={corner.portraitUrl}>
        <Portrait corner={corner} side={side} />
      </div>
      <figcaption>
        <span className={styles.player}>{corner.player}</span>
        <strong>{corner.character.name}</strong>
        <p>{corner.character.style}</p>
      </figcaption>
    </figure>
  );
}

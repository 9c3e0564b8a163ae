import type { ReactNode } from 'react';
import type { Corner, Side } from '#game/client/index.ts';
import styles from './Portrait.module.css';
import { usePicture } from './use-picture.ts';

interface PortraitProps {
  readonly corner: Corner;
  readonly side: Side;
}

/** Fills its parent, and faces the middle of the screen. A name always stands beside it. */
export function Portrait({ corner, side }: PortraitProps): ReactNode {
  const url = usePicture(corner.portraitUrl, corner.standIn.portraitUrl);
  const style = { backgroundImage: `url("${url}")` };
  return <span className={styles.portrait} data-side={side} style={style} />;
}

/** The same from the thighs up, standing on its parent's bottom edge. A new one slides in. */
export function Figure({ corner, side }: PortraitProps): ReactNode {
  const figureUrl = usePicture(corner.figureUrl, corner.standIn.figureUrl);
  const style = { backgroundImage: `url("${figureUrl}")` };
  return <span key={figureUrl} className={styles.figure} data-side={side} style={style} />;
}

export function PlayerTag({ corner, side }: PortraitProps): ReactNode {
  return (
    <span className={styles.tag} data-side={side}>
      {corner.name ?? corner.player}
    </span>
  );
}

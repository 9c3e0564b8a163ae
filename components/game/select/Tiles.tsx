import { type ReactNode, useEffect, useRef } from 'react';
import { type Corner, cornerOf, pickAt, type Selection, type Side } from '#game/client/index.ts';
import { ROSTER } from '#game/content/roster.ts';
import { PlayerTag, Portrait } from '../Portrait.tsx';
import styles from './FighterSelect.module.css';

interface TilesProps {
  readonly selection: Selection;
  readonly corners: readonly [Corner, Corner];
  /** The sides whose cursors show. */
  readonly sides: readonly Side[];
  point(id: string): void;
  pick(id: string): void;
}

/** The roster, and under it a strip of custom fighters that follows the cursors. */
export function Tiles(props: TilesProps): ReactNode {
  const { offered } = props.selection;
  return (
    <>
      <div className={styles.tiles}>
        {ROSTER.map(({ id }) => (
          <Tile key={id} id={id} corner={cornerOf(id)} {...props} />
        ))}
      </div>
      {offered.length > 0 && (
        <div className={`${styles.tiles} ${styles.custom}`}>
          {offered.map((skin) => (
            <Tile
              key={skin.id}
              id={skin.id}
              corner={cornerOf(skin.base, 'P1', 0, skin)}
              {...props}
            />
          ))}
        </div>
      )}
    </>
  );
}

function Tile(props: TilesProps & { readonly id: string; readonly corner: Corner }): ReactNode {
  const { id, corner, selection, corners, sides, point, pick } = props;
  const cursors = sides.filter((side) => pickAt(selection, side) === id);
  const marks = cursors.join('');
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const [tile, strip] = [button.current, button.current?.parentElement];
    if (!marks || !tile || !strip || tile.matches(':hover')) return;
    strip.scrollTo({ left: tile.offsetLeft - (strip.clientWidth - tile.clientWidth) / 2 });
  }, [marks]);
  return (
    <button
      ref={button}
      type="button"
      tabIndex={-1}
      aria-label={corner.fighterName}
      data-cursors={marks}
      onPointerMove={() => point(id)}
      onClick={() => pick(id)}
    >
      <span className={styles.face}>
        <Portrait corner={corner} side={0} />
      </span>
      <span className={styles.cursors}>
        {cursors.map((side) => (
          <PlayerTag key={side} corner={corners[side]} side={side} />
        ))}
      </span>
      <span className={styles.name}>{corner.fighterName}</span>
    </button>
  );
}

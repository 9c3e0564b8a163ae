import type { ArenaPlay, CapturePose, FloorPoint } from '#contracts/arena.ts';
import styles from './FloorPlan.module.css';

/** Metres. */
const MARGIN = 0.2;

function through(points: readonly FloorPoint[]): string {
  return `M${points.map(({ x, z }) => `${x.toFixed(2)} ${z.toFixed(2)}`).join('L')}`;
}

function span(values: number[]): [start: number, length: number] {
  const start = Math.min(...values) - MARGIN;
  return [start, Math.max(...values) + MARGIN - start];
}

/** The stage from above, with its walls, the spawns, and the walk that filmed it. */
export function FloorPlan({ play, capturePath }: { play: ArenaPlay; capturePath: CapturePose[] }) {
  const rings = [play.stage.outline, ...play.stage.holes];
  const walk = capturePath.map(({ position: [x, , z] }) => ({ x, z }));
  const walls = rings.flatMap((ring) =>
    ring.flatMap((corner, index) =>
      corner.wall ? [through([corner, ring[(index + 1) % ring.length] ?? corner])] : [],
    ),
  );
  // Photos come in any order, and an imported splat was not walked through at all.
  const isFilmed = typeof capturePath[0]?.source === 'number';
  const everything = [...play.stage.outline, ...walk];
  const [left, width] = span(everything.map(({ x }) => x));
  const [top, height] = span(everything.map(({ z }) => z));
  return (
    <figure className={styles.plan}>
      <svg viewBox={`${left} ${top} ${width} ${height}`} role="img" aria-label="Floor plan">
        <path className={styles.floor} d={rings.map((ring) => `${through(ring)}Z`).join('')} />
        {isFilmed && <path className={styles.walk} d={through(walk)} />}
        <path className={styles.walls} d={walls.join('')} />
        <path className={styles.spawns} d={play.spawns.map((at) => through([at, at])).join('')} />
      </svg>
      <figcaption>
        Solid lines are walls and furniture, dots the fighters
        {isFilmed && ', dashes the walk that filmed it'}.
      </figcaption>
    </figure>
  );
}

import Image from 'next/image';
import Link from 'next/link';
import type { ArenaListing } from '#contracts/listing.ts';
import styles from './Gallery.module.css';
import { LoadingBar } from './NavLink.tsx';

export function captionOf({ builtIn, by, canManage, visibility, takenDown }: ArenaListing): string {
  if (builtIn) return 'Built in';
  if (canManage) return `Yours, ${typeof takenDown === 'string' ? 'taken down' : visibility}`;
  return by === null ? 'Added by this site' : `Filmed by ${by}`;
}

const COUNT = new Intl.NumberFormat('en');

function fightsOf({ plays = 0 }: ArenaListing): string {
  return plays === 1 ? '1 fight' : `${COUNT.format(plays)} fights`;
}

/** With `invite`, the last tile leads to the upload page. */
export function Gallery({ arenas, invite }: { arenas: readonly ArenaListing[]; invite?: boolean }) {
  return (
    <ul className={styles.gallery}>
      {arenas.map((arena) => (
        <li key={arena.id}>
          <Link href={`/arenas/${arena.id}`} className={styles.card}>
            <Image src={arena.coverUrl} alt="" fill className={styles.cover} />
            <b>{arena.name}</b>
            <span className={styles.caption}>{captionOf(arena)}</span>
            {Boolean(arena.plays) && <span className={styles.plays}>{fightsOf(arena)}</span>}
            <LoadingBar />
          </Link>
        </li>
      ))}
      {invite && (
        <li className={styles.last}>
          <Link href="/upload" className={styles.invite}>
            <b>+ Your room here</b>
            <span className={styles.caption}>Film it, upload it, fight in it</span>
            <LoadingBar />
          </Link>
        </li>
      )}
    </ul>
  );
}

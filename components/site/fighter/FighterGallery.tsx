import Image from 'next/image';
import Link from 'next/link';
import { type FighterListing, fighterFileUrl, pictureFile } from '#contracts/fighter.ts';
import gallery from '../Gallery.module.css';
import { LoadingBar } from '../NavLink.tsx';
import styles from './Fighter.module.css';

export function captionOf({ by, canManage, isAccepted, visibility }: FighterListing): string {
  if (!isAccepted) return 'Waiting for you to accept it';
  if (canManage) return `Yours, ${visibility}`;
  return by === null ? 'Added by this site' : `Made by ${by}`;
}

/** With `invite`, the last tile leads to the upload page. */
export function FighterGallery(props: { fighters: readonly FighterListing[]; invite?: boolean }) {
  return (
    <ul className={`${gallery.gallery} ${styles.roster}`}>
      {props.fighters.map((fighter) => (
        <li key={fighter.id}>
          <Link href={`/fighters/${fighter.id}`} className={gallery.card}>
            <Image
              src={fighterFileUrl(fighter, pictureFile(fighter.portrait, 'figure'))}
              alt=""
              fill
              className={gallery.cover}
            />
            <b>{fighter.name}</b>
            <span className={gallery.caption}>{captionOf(fighter)}</span>
            <LoadingBar />
          </Link>
        </li>
      ))}
      {props.invite && (
        <li>
          <Link href="/fighters/new" className={gallery.invite}>
            <b>+ You here</b>
            <span className={gallery.caption}>From a few photos</span>
            <LoadingBar />
          </Link>
        </li>
      )}
    </ul>
  );
}

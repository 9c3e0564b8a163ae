import Image from 'next/image';
import type { ReactNode } from 'react';
import styles from './Banner.module.css';

interface BannerProps {
  picture: string;
  /** Moves the picture's middle clear of the words. */
  beside?: boolean;
  title: ReactNode;
  text: ReactNode;
  children: ReactNode;
}

/** A room from edge to edge, with words over it. */
export function Banner({ picture, beside, title, text, children }: BannerProps) {
  return (
    <section className={styles.banner}>
      <div className={styles.picture} data-beside={beside}>
        <Image src={picture} alt="" fill preload />
      </div>
      <div className={styles.words}>
        <h1>{title}</h1>
        <p>{text}</p>
        {children}
      </div>
    </section>
  );
}

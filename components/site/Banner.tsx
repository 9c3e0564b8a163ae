import Image from 'next/image';
import type { ReactNode } from 'react';
import styles from './Banner.module.css';

interface BannerProps {
  picture: string;
  title: ReactNode;
  text: ReactNode;
  children: ReactNode;
}

/** A room from edge to edge, with words over it. */
export function Banner({ picture, title, text, children }: BannerProps) {
  return (
    <section className={styles.banner}>
      <Image src={picture} alt="" fill preload className={styles.picture} />
      <div className={styles.words}>
        <h1>{title}</h1>
        <p>{text}</p>
        {children}
      </div>
    </section>
  );
}

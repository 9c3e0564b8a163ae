'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { useEffect, useRef, useState } from 'react';
import type { News, NewsItem } from '#contracts/news.ts';
import styles from './Notices.module.css';

const ASK_EVERY_MS = 5000;

const markSeen = (id: string) => fetch(`/api/news/${id}`, { method: 'DELETE' }).catch(() => {});

/** Where the browser may, it also tells somebody who is in another tab. */
function ring({ id, text }: NewsItem): void {
  if (globalThis.Notification?.permission !== 'granted') return;
  try {
    new Notification(text, { tag: id }).onclick = () => window.focus();
  } catch {
    // Android allows that only to a service worker.
  }
}

/** Says, on any page, what has become of the viewer's uploads. It asks only while one is under way. */
export function Notices() {
  const path = usePathname();
  const [items, setItems] = useState<NewsItem[]>([]);
  const rung = useRef(new Set<string>());

  useEffect(() => {
    const asking = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    async function ask() {
      const news: News | null = await fetch('/api/news', { signal: asking.signal })
        .then((response) => (response.ok ? response.json() : null))
        .catch(() => null);
      if (asking.signal.aborted) return;
      const isAbout = ({ id }: NewsItem) => path.includes(id);
      const unread = news?.items ?? [];
      if (document.hidden) {
        for (const item of unread.filter(({ text }) => !rung.current.has(text))) ring(item);
        rung.current = new Set(unread.map(({ text }) => text));
      } else {
        for (const { id } of unread.filter(isAbout)) void markSeen(id);
      }
      if (news) setItems(unread.filter((item) => !isAbout(item)));
      const isOwed = document.hidden && unread.some(isAbout);
      if (news === null || news.isMoreComing || isOwed) timer = setTimeout(ask, ASK_EVERY_MS);
    }
    void ask();
    return () => {
      asking.abort();
      clearTimeout(timer);
    };
  }, [path]);

  function dismiss(id: string) {
    setItems(items.filter((item) => item.id !== id));
    void markSeen(id);
  }

  return (
    <aside className={styles.notices} aria-label="Notices" aria-live="polite">
      {items.map(({ id, text, path }) => (
        <p key={id}>
          <Link href={path}>{text}</Link>
          <button type="button" aria-label="Dismiss" onClick={() => dismiss(id)}>
            ×
          </button>
        </p>
      ))}
    </aside>
  );
}

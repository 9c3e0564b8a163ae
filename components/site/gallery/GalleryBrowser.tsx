'use client';

import { type MouseEvent, useEffect, useState } from 'react';
import {
  type GalleryPage,
  type GalleryQuery,
  galleryQuery,
  gallerySearch,
  LONGEST_SEARCH,
  SORTS,
} from '#contracts/gallery.ts';
import { Button, ButtonAnchor, Buttons } from '../Button.tsx';
import { Alert } from '../Fields.tsx';
import { Gallery } from '../Gallery.tsx';
import { Panel } from '../Page.tsx';
import styles from './GalleryBrowser.module.css';
import { useGallery } from './useGallery.ts';

const WHOSE = { all: 'All', mine: 'Yours' } as const;

interface GalleryBrowserProps {
  firstQuery: GalleryQuery;
  first: GalleryPage;
  isSignedIn: boolean;
}

/** The search stands in the address, so it can be shared, and the back button finds it again. */
export function GalleryBrowser({ firstQuery, first, isSignedIn }: GalleryBrowserProps) {
  const [query, setQuery] = useState(firstQuery);
  const { arenas, hasMore, isLoading, hasFailed, retry } = useGallery(query, first);
  useEffect(() => {
    const follow = () =>
      setQuery(galleryQuery.parse(Object.fromEntries(new URLSearchParams(location.search))));
    follow();
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  function change(wish: Partial<GalleryQuery>) {
    const next = { ...query, page: 1, ...wish };
    setQuery(next);
    history[wish.page ? 'pushState' : 'replaceState'](null, '', `/arenas${gallerySearch(next)}`);
  }

  const turnTo = (page: number) => ({
    href: `/arenas${gallerySearch({ ...query, page })}`,
    onClick(event: MouseEvent) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      change({ page });
      scrollTo(0, 0);
    },
  });

  const isSearching = query.q.trim() !== '';
  const invites = !hasMore && !isSearching;
  return (
    <>
      <search className={styles.bar}>
        <input
          type="search"
          aria-label="Search by name"
          placeholder="Search by name"
          maxLength={LONGEST_SEARCH}
          value={query.q}
          onChange={({ target }) => change({ q: target.value })}
        />
        {isSignedIn && (
          <Tabs label="Whose" names={WHOSE} chosen={query.of} onChoose={(of) => change({ of })} />
        )}
        <Tabs
          label="Order"
          names={SORTS}
          chosen={query.sort}
          onChoose={(sort) => change({ sort })}
        />
      </search>
      {hasFailed ? (
        <Panel>
          <Alert>The arenas could not be loaded. Check your connection.</Alert>
          <Buttons>
            <Button onClick={retry}>Try again</Button>
          </Buttons>
        </Panel>
      ) : (
        <div className={styles.results} aria-busy={isLoading}>
          {arenas.length === 0 && !invites ? (
            <Panel title="No such room">
              <p role="status">No arena here has that in its name. Try fewer words.</p>
            </Panel>
          ) : (
            <Gallery arenas={arenas} invite={invites} />
          )}
        </div>
      )}
      {(hasMore || query.page > 1) && (
        <nav className={styles.pages} aria-label="Pages">
          <span>
            {query.page > 1 && (
              <ButtonAnchor quiet {...turnTo(query.page - 1)}>
                Back
              </ButtonAnchor>
            )}
          </span>
          <span>Page {query.page}</span>
          <span>
            {hasMore && (
              <ButtonAnchor quiet {...turnTo(query.page + 1)}>
                Next
              </ButtonAnchor>
            )}
          </span>
        </nav>
      )}
    </>
  );
}

interface TabsProps<Value extends string> {
  label: string;
  names: Readonly<Record<Value, string>>;
  chosen: Value;
  onChoose(value: Value): void;
}

function Tabs<Value extends string>({ label, names, chosen, onChoose }: TabsProps<Value>) {
  return (
    <fieldset className={styles.tabs} aria-label={label}>
      {(Object.keys(names) as Value[]).map((value) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === chosen}
          onClick={() => onChoose(value)}
        >
          {names[value]}
        </button>
      ))}
    </fieldset>
  );
}

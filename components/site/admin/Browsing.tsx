/** Search, filters and pages of a list. All of it stands in the address. */
import SearchForm from 'next/form';
import Link from 'next/link';
import { ADMIN_PAGE, type Paged } from '#contracts/admin.ts';
import { LONGEST_SEARCH } from '#contracts/gallery.ts';
import { Button, ButtonLink } from '../Button.tsx';
import fields from '../Form.module.css';
import { LoadingBar } from '../NavLink.tsx';
import styles from './Browsing.module.css';

interface Query {
  q?: string;
  only?: string;
  page?: number;
  queue?: number;
}

export interface Place {
  path: string;
  query: Query;
}

function addressOf({ path, query }: Place, change: Query): string {
  const given = Object.entries({ ...query, ...change }).filter(([, value]) => value && value !== 1);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length > 0 ? `${path}?${search}` : path;
}

export function Search({ path, query, label }: Place & { label: string }) {
  return (
    <search>
      <SearchForm action={path} className={styles.search}>
        <input
          key={query.q}
          className={fields.input}
          type="search"
          name="q"
          aria-label={label}
          placeholder={label}
          defaultValue={query.q}
          maxLength={LONGEST_SEARCH}
        />
        {query.only && <input type="hidden" name="only" value={query.only} />}
        <Button type="submit" quiet>
          Search
        </Button>
      </SearchForm>
    </search>
  );
}

interface FiltersProps extends Place {
  /** The title of the choice that leaves the filter out. */
  usual: string;
  choices: readonly string[];
  titles?: Record<string, string>;
}

export function Filters({ usual, choices, titles, ...place }: FiltersProps) {
  return (
    <nav className={styles.filters} aria-label="Filter">
      {[undefined, ...choices].map((only) => (
        <Link
          key={only ?? usual}
          href={addressOf(place, { only, page: 1 })}
          scroll={false}
          aria-current={only === place.query.only ? 'true' : undefined}
        >
          {only ? (titles?.[only] ?? only) : usual}
          <LoadingBar />
        </Link>
      ))}
    </nav>
  );
}

interface PagerProps extends Place {
  list: Paged<unknown>;
  name?: 'page' | 'queue';
}

export function Pager({ list: { page, total }, name = 'page', ...place }: PagerProps) {
  if (total <= ADMIN_PAGE) return null;
  const last = Math.min(page * ADMIN_PAGE, total);
  const link = (to: number, title: string) => (
    <ButtonLink href={addressOf(place, { [name]: to })} size="small" quiet>
      {title}
    </ButtonLink>
  );
  return (
    <nav className={styles.pager} aria-label={name === 'page' ? 'Pages' : 'Pages of the queue'}>
      <span>
        {(page - 1) * ADMIN_PAGE + 1} to {last} of {total.toLocaleString('en')}
      </span>
      {page > 1 && link(page - 1, 'Back')}
      {last < total && link(page + 1, 'Next')}
    </nav>
  );
}

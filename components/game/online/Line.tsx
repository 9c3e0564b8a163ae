import type { ReactNode } from 'react';
import { LONGEST_DROP_MS, seatedIn, sideIn } from '#contracts/lobby.ts';
import styles from './Line.module.css';
import { useOnline } from './use-online.ts';
import { ROUTE_NAMES } from './words.ts';

/** Over an online match: the state of the line, and any trouble with it. */
export function Line(): ReactNode {
  const { line, lobby, ownId, connection, isStarved } = useOnline();
  const match = lobby?.match ?? null;
  const watchers = (lobby?.members.length ?? 2) - 2;
  const trouble = (): string | null => {
    if (isStarved) return 'Waiting for the players…';
    const silentFor = line?.silentFor ?? null;
    if (silentFor === null) return null;
    const left = Math.max(LONGEST_DROP_MS / 1000 - silentFor, 0);
    const opponent = match?.players[sideIn(match, ownId) === 0 ? 1 : 0].name;
    const wait = connection === 'open' ? `Waiting for ${opponent}` : 'Reconnecting';
    return left > 0 ? `${wait}… ${left}` : `${wait}…`;
  };
  const banner = trouble();
  return (
    <>
      <section aria-label="Connection" className={styles.line} data-quality={line?.quality}>
        {line ? (
          <>
            <span role="img" aria-label={`The line is ${line.quality}`} className={styles.bars}>
              <i />
              <i />
              <i />
            </span>
            <span>
              <b>{line.ping ?? '–'}</b> ms
            </span>
            <span>
              Rollback <b>{line.rollback}</b>
            </span>
            <span>{line.route ? ROUTE_NAMES[line.route] : 'No link'}</span>
            {connection !== 'open' && <b>Reconnecting to the site…</b>}
            {watchers > 0 && <span>{watchers} watching</span>}
          </>
        ) : (
          <span>Watching</span>
        )}
      </section>
      {banner && (
        <p role="alert" className={styles.trouble}>
          {banner}
        </p>
      )}
    </>
  );
}

/** Over a warm-up: what is happening in the lobby meanwhile. */
export function LobbyNews(): ReactNode {
  const { lobby, ownId } = useOnline();
  if (!lobby) return null;
  const seated = seatedIn(lobby);
  const own = seated.find(({ id }) => id === ownId);
  const opponent = seated.find(({ id }) => id !== ownId);
  const news = (): string => {
    if (!own) return lobby.match ? 'A match is on' : 'Others play next';
    if (!opponent) return 'Waiting for an opponent';
    if (own.isReady) return `The match begins when ${opponent.name} is ready`;
    return `${opponent.name} is ${opponent.isReady ? 'ready' : 'here'}: pause to get ready`;
  };
  return (
    <p role="status" className={styles.line} data-urgent={Boolean(own && opponent && !own.isReady)}>
      <span>Lobby {lobby.code}</span> <b>{news()}</b>
    </p>
  );
}

/** On the versus screen: how far one player is. The side is the sim's. */
export function Preparation({ side }: { readonly side: 0 | 1 }): ReactNode {
  const { lobby, line } = useOnline();
  const player = lobby?.members.find(({ id }) => id === lobby.match?.players[side].id);
  if (!lobby?.match || !player) return null;
  if (lobby.match.terms[side]) return 'Ready';
  if (player.awaySince !== null) return 'Reconnecting…';
  if (line && !line.route) return 'Linking…';
  return player.loaded < 1 ? `Loading ${Math.round(player.loaded * 100)}%` : 'Drawing the room…';
}

import type { ReactNode } from 'react';
import { type Lobby, type Member, seatedIn, withSides } from '#contracts/lobby.ts';
import { cornerOf, type Side } from '#game/client/index.ts';
import { Figure } from '../Portrait.tsx';
import styles from './Seats.module.css';
import { useOnline } from './use-online.ts';

interface SeatsProps {
  readonly lobby: Lobby;
  /** In place of a player who has yet to come. */
  readonly vacancy: ReactNode;
}

/** The two who fight next, as they will stand on this screen. */
export function Seats({ lobby, vacancy }: SeatsProps): ReactNode {
  const { ownId } = useOnline();
  const [first, second] = seatedIn(lobby);
  const pair = first && second ? withSides(first, second) : [first, second];
  const isMirrored = second && pair.some((it, at) => it?.id === ownId && (it.side ?? at) !== at);
  const [left, right] = isMirrored ? pair.toReversed() : pair;
  const winsOf = (member: Member | undefined): number => lobby.wins[member?.id ?? ''] ?? 0;
  return (
    <div className={styles.seats} data-empty={!left}>
      {left && <Seat member={left} side={0} isMirrored={isMirrored} lobby={lobby} />}
      {right ? <Seat member={right} side={1} isMirrored={isMirrored} lobby={lobby} /> : vacancy}
      {right && (
        <output aria-label="Set score">
          {winsOf(left) + winsOf(right) > 0 ? `${winsOf(left)}–${winsOf(right)}` : 'VS'}
        </output>
      )}
    </div>
  );
}

interface SeatProps {
  readonly member: Member;
  readonly side: Side;
  readonly isMirrored: boolean | undefined;
  readonly lobby: Lobby;
}

function Seat({ member, side, isMirrored, lobby }: SeatProps): ReactNode {
  const { ownId } = useOnline();
  const { id, name, fighter, skin, loaded, isReady, streak } = member;
  const corner = cornerOf(fighter, 'P1', 0, skin);
  const remarks = [
    corner.fighterName,
    id === ownId && (isMirrored ? 'You, in a mirror' : 'You'),
    id === lobby.hostId && 'Host',
    streak > 1 && `${streak} sets in a row`,
  ];
  return (
    <article aria-label={name} className={styles.seat} data-side={side} data-ready={isReady}>
      <Figure corner={corner} side={side} />
      <div>
        <p>{remarks.filter(Boolean).join(' · ')}</p>
        <h2>{name}</h2>
        <strong>{standingOf(member, lobby)}</strong>
      </div>
      <progress aria-label="Arena loaded" value={loaded} />
    </article>
  );
}

function standingOf({ awaySince, isReady, loaded }: Member, { match }: Lobby): string {
  if (awaySince !== null) return 'Reconnecting…';
  if (match?.hasBegun) return 'Fighting';
  const loading = loaded < 1 ? `Loading ${Math.round(loaded * 100)}%` : '';
  return isReady ? ['Ready', loading].filter(Boolean).join(' · ') : loading || 'Not ready';
}

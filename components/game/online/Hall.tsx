import type { ReactNode } from 'react';
import type { Hall as HallState } from '#contracts/online-messages.ts';
import type { Stoppage } from '#game/client/index.ts';
import { useGame, useGameState } from '../game-context.ts';
import { focusHovered, Menu, MenuButton } from '../Menu.tsx';
import { Notice } from '../Trouble.tsx';
import { Entry } from './Entry.tsx';
import frame from './Frame.module.css';
import { Frame } from './Frame.tsx';
import styles from './Hall.module.css';
import { NameEntry } from './NameEntry.tsx';
import { useOnline } from './use-online.ts';
import { ACTIVITY_NAMES, STOPPAGES } from './words.ts';

const ERRANDS = {
  join: 'Joining the lobby',
  create: 'Opening a lobby',
  quick: 'Looking for a match',
} as const;

/** Online, outside any lobby. */
export function Hall(): ReactNode {
  const { game } = useGame();
  const { arena: current } = useGameState();
  const { online, connection, errand, refusal, hall, ownId } = useOnline();
  const back = (): void => {
    history.replaceState(null, '', '/play');
    game.flow.toTitle();
  };
  if (connection !== 'open' && connection !== 'connecting' && connection !== 'reconnecting') {
    return <Stopped why={connection} onBack={back} />;
  }
  if (errand) {
    return (
      <Notice title={ERRANDS[errand.type]} text="Connecting to the site…">
        <MenuButton onPress={back}>Cancel</MenuButton>
      </Notice>
    );
  }

  const arena = [current, ...game.venue.arenas].find((it) => it.visibility !== 'private')?.id ?? '';
  const create = (isPublic: boolean) => () => online.run({ type: 'create', arena, isPublic });
  return (
    <Frame
      title="Online"
      kicker={hall ? `${hall.online} online` : 'Connecting…'}
      path="/online"
      picture={current.coverUrl}
    >
      <Menu label="Online" className={styles.hall} commands={{ back }}>
        <div className={frame.choices}>
          <MenuButton primary onPress={create(false)}>
            Invite a friend
          </MenuButton>
          <MenuButton onPress={() => online.run({ type: 'quick' })}>Quick match</MenuButton>
          <Entry
            label="Code or link"
            value=""
            onEnter={(code) => online.run({ type: 'join', code })}
          >
            Join by code
          </Entry>
          <MenuButton onPress={create(true)}>Open a public lobby</MenuButton>
          <NameEntry />
          <MenuButton onPress={back}>Main menu</MenuButton>
          {refusal && (
            <p role="alert" className={frame.alert}>
              {refusal}
            </p>
          )}
        </div>
        <div className={frame.panel}>
          <h2>Public lobbies</h2>
          {hall?.lobbies.length === 0 && (
            <p className={styles.empty}>
              None is open. Quick match opens one, and the next to look for a match joins you.
            </p>
          )}
          {hall?.lobbies.map((lobby) => (
            <LobbyRow key={lobby.code} lobby={lobby} />
          ))}
        </div>
        <div className={frame.panel}>
          <h2>Who is here</h2>
          <ul aria-label="Who is here" className={styles.people}>
            {hall?.people.map(({ id, name, activity }) => (
              <li key={id} data-activity={activity}>
                <b>{name}</b> {id === ownId ? 'You' : ACTIVITY_NAMES[activity]}
              </li>
            ))}
            {hall && hall.online > hall.people.length && (
              <li>and {hall.online - hall.people.length} more</li>
            )}
          </ul>
        </div>
      </Menu>
    </Frame>
  );
}

function LobbyRow({ lobby }: { readonly lobby: HallState['lobbies'][number] }): ReactNode {
  const { online } = useOnline();
  const { code, host, arena, members, firstTo, hasSeat, isFighting } = lobby;
  return (
    <button
      type="button"
      className={styles.lobby}
      onPointerMove={focusHovered}
      onClick={() => online.run({ type: 'join', code })}
    >
      <b>{host}</b>
      <span>
        {arena} · First to {firstTo} · {members} in it
      </span>
      <em data-open={hasSeat}>{hasSeat ? 'Fight' : isFighting ? 'Watch' : 'Queue'}</em>
    </button>
  );
}

function Stopped({ why, onBack }: { readonly why: Stoppage; onBack(): void }): ReactNode {
  const { online } = useOnline();
  return (
    <Notice {...STOPPAGES[why]}>
      <MenuButton primary onPress={() => (why === 'stale' ? location.reload() : online.enter())}>
        {why === 'stale' ? 'Reload' : 'Try again'}
      </MenuButton>
      <MenuButton onPress={onBack}>Main menu</MenuButton>
    </Notice>
  );
}

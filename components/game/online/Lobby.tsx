import { type ReactNode, useState } from 'react';
import { type Lobby as LobbyState, type Member, seatedIn } from '#contracts/lobby.ts';
import { Controls } from '../Controls.tsx';
import { useGame, useGameState } from '../game-context.ts';
import { Menu, MenuButton, Options } from '../Menu.tsx';
import { OptionsPage } from '../options/OptionsPage.tsx';
import { FighterChoice, FighterLoan, SkinChoice } from './FighterChoice.tsx';
import frame from './Frame.module.css';
import { Frame } from './Frame.tsx';
import { CopyInvitation, Invitation } from './Invitation.tsx';
import styles from './Lobby.module.css';
import { NameEntry } from './NameEntry.tsx';
import { RulesPage } from './RulesPage.tsx';
import { Seats } from './Seats.tsx';
import { useOnline } from './use-online.ts';
import { explain, rulesOf } from './words.ts';

const SIDES = [
  [0, 'Left'],
  [null, 'Either'],
  [1, 'Right'],
] as const;

export function Lobby(): ReactNode {
  const { flow } = useGame().game;
  const { preferences, touchOnly } = useGameState();
  const { online, lobby, ownId } = useOnline();
  const [page, setPage] = useState<'rules' | 'options' | null>(null);
  const own = lobby?.members.find(({ id }) => id === ownId);
  if (!lobby || !own) return null;
  const close = (): void => setPage(null);
  if (page === 'rules') return <RulesPage lobby={lobby} onClose={close} />;
  if (page === 'options') return <OptionsPage isOnline onClose={close} />;

  const title = (
    <>
      Lobby <span>{lobby.code}</span>
    </>
  );
  const kicker = `${lobby.arena.name} · ${rulesOf(lobby)}`;
  return (
    <Frame title={title} kicker={kicker} path={`/j/${lobby.code}`} picture={lobby.arena.coverUrl}>
      <Menu
        label="Lobby"
        className={styles.lobby}
        commands={{ back: () => online.stand({ isReady: false }) }}
      >
        <div className={`${frame.choices} ${styles.choices}`}>
          <NextStep lobby={lobby} own={own} />
          <FighterChoice />
          <Options
            label="Side"
            options={SIDES}
            value={preferences.side}
            onChange={(side) => flow.prefer({ side })}
          />
          <div className={`${frame.choices} ${styles.lesser}`}>
            <SkinChoice />
            <FighterLoan lobby={lobby} own={own} />
            <NameEntry />
            <CopyInvitation code={lobby.code} />
            {!touchOnly && <MenuButton onPress={() => flow.warmUp()}>Warm up</MenuButton>}
            {lobby.hostId === ownId && !lobby.match && (
              <MenuButton onPress={() => setPage('rules')}>Arena and rules</MenuButton>
            )}
            {!touchOnly && (
              <MenuButton onPress={() => setPage('options')}>Controls and connection</MenuButton>
            )}
            {own.wantsToPlay && (
              <MenuButton onPress={() => online.stand({ wantsToPlay: false })}>
                Only watch
              </MenuButton>
            )}
            <MenuButton onPress={() => online.leaveLobby()}>Leave</MenuButton>
          </div>
        </div>
        <Seats lobby={lobby} vacancy={<Invitation lobby={lobby} />} />
        <Gallery lobby={lobby} />
        <div className={styles.controls}>
          {touchOnly ? (
            <p className={frame.alert}>
              Fighting needs a keyboard or a gamepad. From here you can watch.
            </p>
          ) : (
            <Controls players={1} />
          )}
        </div>
      </Menu>
    </Frame>
  );
}

/** Always one button, so that it keeps the focus as its meaning changes. */
function NextStep({ lobby, own }: { readonly lobby: LobbyState; readonly own: Member }): ReactNode {
  const { online } = useOnline();
  const step = (): readonly [string, () => void] => {
    if (lobby.match) return ['Watch the match', () => online.watch()];
    if (!own.wantsToPlay) return ['Join the queue', () => online.stand({ wantsToPlay: true })];
    if (!seatedIn(lobby).includes(own)) return ['Waiting for your turn', () => {}];
    return [own.isReady ? 'Not ready' : 'Ready', () => online.stand({ isReady: !own.isReady })];
  };
  const [text, press] = step();
  return (
    <MenuButton primary onPress={press}>
      {text}
    </MenuButton>
  );
}

/** The last result, and all who are not playing. */
function Gallery({ lobby }: { readonly lobby: LobbyState }): ReactNode {
  const seated = seatedIn(lobby);
  const others = lobby.members.filter((it) => !seated.includes(it));
  const names = (wantToPlay: boolean): string =>
    others.flatMap((it) => (it.wantsToPlay === wantToPlay ? [it.name] : [])).join(', ');
  const last = lobby.last && !lobby.match ? explain(lobby.last) : null;
  const { refusal } = useOnline();
  return (
    <div className={styles.gallery}>
      {refusal && (
        <p role="alert" className={frame.alert}>
          {refusal}
        </p>
      )}
      {lobby.arena.visibility === 'private' && (
        <p role="note" className={frame.alert}>
          <b>{lobby.arena.name} is private.</b>{' '}
          {lobby.arena.canManage
            ? 'Whoever joins this lobby will see it, until you leave or pick another arena.'
            : 'Its owner shows it to this lobby alone.'}
        </p>
      )}
      {last && (
        <p role="status" className={frame.alert}>
          <b>{last.title}.</b> {last.text}
        </p>
      )}
      <p>
        {names(true) && (
          <span>
            <b>Next up</b> {names(true)}
          </span>
        )}
        {names(false) && (
          <span>
            <b>Watching</b> {names(false)}
          </span>
        )}
      </p>
    </div>
  );
}

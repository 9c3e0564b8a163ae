import type { ReactNode } from 'react';
import { type Lobby, type MatchResult, seatedIn } from '#contracts/lobby.ts';
import { type Bout, cornersOf } from '#game/client/index.ts';
import { download } from '../../download.ts';
import { useGame, useGameState } from '../game-context.ts';
import { Menu, MenuButton, SaveReplayButton, WatchReplayButton } from '../Menu.tsx';
import result from '../Result.module.css';
import { Scoreboard, useGrace } from '../Result.tsx';
import { RoomBill } from '../RoomBill.tsx';
import sheet from '../Sheet.module.css';
import styles from './OnlineResult.module.css';
import { useOnline } from './use-online.ts';
import { explain } from './words.ts';

export function OnlineResult({ bout }: { readonly bout: Bout }): ReactNode {
  const { hud } = useGameState();
  const { lobby } = useOnline();
  const answerable = useGrace();
  if (!lobby?.last) return null;
  const { last, rules } = lobby;
  const { title, text } = explain(last);
  const [first, second] = last.wins;
  const wins = bout.remote?.isMirrored ? ([second, first] as const) : last.wins;
  const rounds = hud?.gauges.map(({ roundsWon }) => roundsWon).join('–');
  return (
    <section aria-label="Result" className={sheet.sheet}>
      <div className={`${sheet.menu} ${styles.result}`}>
        <p className={sheet.kicker}>Rounds {rounds}</p>
        <h1>{title}</h1>
        {text && <p className={styles.why}>{text}</p>}
        <Scoreboard corners={cornersOf(bout)} wins={wins} caption={`First to ${rules.firstTo}`} />
        <div className={result.choices}>{answerable && <Choices lobby={lobby} last={last} />}</div>
      </div>
      {hud?.bill && <RoomBill bill={hud.bill} />}
    </section>
  );
}

function Choices({
  lobby,
  last,
}: {
  readonly lobby: Lobby;
  readonly last: MatchResult;
}): ReactNode {
  const { flow } = useGame().game;
  const { online, ownId } = useOnline();
  const seated = seatedIn(lobby);
  const own = seated.find(({ id }) => id === ownId);
  const opponent = own && seated.find(({ id }) => id !== ownId);
  const next = last.isSetOver ? 'Next set' : 'Next match';
  const outlook = (): string => {
    if (opponent) return `${opponent.name} is ${opponent.isReady ? 'ready' : 'not ready yet'}`;
    if (seated.length < 2) return 'Waiting for another player';
    return `Next: ${seated.map(({ name }) => name).join(' and ')}`;
  };
  return (
    <Menu label="What next" className={sheet.menu}>
      {own && opponent && (
        <MenuButton primary onPress={() => online.stand({ isReady: !own.isReady })}>
          {own.isReady ? 'Not ready' : next}
        </MenuButton>
      )}
      <MenuButton primary={!opponent} onPress={() => flow.toLobby()}>
        Back to the lobby
      </MenuButton>
      {last.how === 'desync' && last.players.some(({ id }) => id === ownId) && (
        <MenuButton onPress={() => download(online.desyncReport())}>Save the report</MenuButton>
      )}
      <SaveReplayButton />
      <WatchReplayButton />
      <p role="status" className={styles.outlook} data-ready={opponent?.isReady}>
        {outlook()}
      </p>
    </Menu>
  );
}

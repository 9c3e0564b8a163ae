/** All that React needs to know of online play. */
import type { Lobby } from '#contracts/lobby.ts';
import type { FromServer, Hall } from '#contracts/online-messages.ts';
import type { LineStatus } from './line-status.ts';

/** After any of these the socket stays closed, until the visitor asks again. */
export type Stoppage = FromServer<'farewell'>['why'] | 'unreachable' | 'lost';

/** What the page was opened for. */
export type Errand =
  | { readonly type: 'join'; readonly code: string }
  | { readonly type: 'create'; readonly arena: string; readonly isPublic: boolean }
  | { readonly type: 'quick' };

export interface OnlineState {
  readonly connection: 'connecting' | 'open' | 'reconnecting' | Stoppage;
  readonly welcome: FromServer<'welcome'> | null;
  /** The site has yet to answer it. */
  readonly errand: Errand | null;
  /** Why the last request came to nothing. */
  readonly refusal: string | null;
  readonly hall: Hall | null;
  readonly lobby: Lobby | null;
  /** While this visitor is a player of a match. */
  readonly line: LineStatus | null;
  /** While a spectator waits for the players' inputs. */
  readonly isStarved: boolean;
}

export const OFFLINE: OnlineState = {
  connection: 'connecting',
  welcome: null,
  errand: null,
  refusal: null,
  hall: null,
  lobby: null,
  line: null,
  isStarved: false,
};

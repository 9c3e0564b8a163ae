/** What a visitor does in one of their lobby's matches: play it, or watch it. */
import type { ServerMessage } from '#contracts/online-messages.ts';
import type { RemoteMatch } from './remote-match.ts';
import type { OnlineState } from './state.ts';

export interface Situation {
  readonly now: number;
  /** Null until the arena has loaded. */
  readonly match: RemoteMatch | null;
  /** It is drawn, and the versus screen has been up for long enough. */
  readonly isPrepared: boolean;
  /** These two are as the lobby has it. */
  readonly hasBegun: boolean;
  readonly hasEnded: boolean;
}

export interface Part {
  /** There is a fight to show, and then no more of it. */
  readonly stage: 'waiting' | 'running' | 'done';
  step(situation: Situation): void;
  hear(message: ServerMessage): void;
  status(now: number): Pick<OnlineState, 'line' | 'isStarved'>;
}

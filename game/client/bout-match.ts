/** What the engine needs of a match, on this computer or online. */
import type { ArenaPlay } from '#contracts/arena.ts';
import type { Replay } from '#contracts/replay.ts';
import type { Cue } from '#game/audio/cues.ts';
import type { Clock } from '#game/match/match.ts';
import type { Input } from '#game/sim/input.ts';
import type { Side, Snapshot } from '#game/sim/snapshot.ts';
import type { Bout } from './bout.ts';
import type { Inventory } from './furniture.ts';
import type { Hud } from './hud.ts';
import type { Practice } from './practice.ts';
import type { Solo } from './solo.ts';

export interface MatchParts {
  readonly bout: Bout;
  readonly play: ArenaPlay;
  readonly inventory?: Inventory;
  readonly solo?: Solo | null;
  /** What a player is holding now. */
  readonly held: (side: Side) => Input;
  readonly clock: Clock;
}

export interface BoutMatch {
  readonly parts: MatchParts;
  readonly snapshot: Snapshot;
  readonly hud: Hud;
  readonly practice: Practice | null;
  /** Notes what the players hold at `time`. */
  hear(time: number): void;
  resume(): void;
  pause(): void;
  /** Comes up to the present, and returns the sounds of the way there. */
  advance(): Cue[];
  /** The match so far. Practice has none. */
  replay(): Replay | null;
}

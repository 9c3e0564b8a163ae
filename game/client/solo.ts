/** A mode for one player that brings its own rules and its own screens: a time trial, or the tutorial. */
import type { ArenaManifest, ArenaPlay } from '#contracts/arena.ts';
import type { Playable } from '#game/match/match.ts';
import type { Bodies } from './room.ts';

export interface Solo {
  /** In place of the bout's. They may be others once it is prepared. */
  readonly bodies?: Bodies;
  /** The next attempt cannot be shown with the bodies that are loaded. */
  readonly needsOtherBodies?: boolean;
  prepare?(manifest: ArenaManifest): Promise<void>;
  /** A new attempt. The reset button asks for one too. */
  begin(play: ArenaPlay): Playable;
}

/** What the picture shows outside a match: an exhibition, or the empty room to look around. */
import type { ArenaListing } from '#contracts/listing.ts';
import type { Clock } from '#game/match/match.ts';
import { firstOrbitIn, moveOrbit, type Orbit } from '#game/view/orbit.ts';
import { bodiesOf } from './bout.ts';
import { exhibition, nextPairing } from './exhibition.ts';
import type { Picture } from './picture.ts';
import type { GameState } from './screens.ts';
import { newSeed } from './seed.ts';
import { type Lineup, lineupOf } from './skins.ts';

export type Look = Partial<Orbit>;

export class Backdrop {
  readonly #picture: Picture;
  readonly #clock: Clock;
  #showing: Pick<GameState, 'arena' | 'touchOnly'> | null = null;
  #orbit: Orbit | null = null;

  constructor(picture: Picture, clock: Clock) {
    this.#picture = picture;
    this.#clock = clock;
  }

  /** May be called as often as anything changes. */
  show({ arena, touchOnly, preferences, skins }: GameState): void {
    if (arena === this.#showing?.arena && touchOnly === this.#showing.touchOnly) return;
    this.#showing = { arena, touchOnly };
    if (touchOnly) this.#tour(arena);
    // These are the likeliest to be picked, so their bodies arrive while the menus are worked.
    else this.#exhibit(arena, lineupOf(preferences, skins));
  }

  /** Something else has taken the picture. */
  leave(): void {
    this.#showing = null;
  }

  look(by: Look): void {
    this.#orbit &&= moveOrbit(this.#orbit, by);
  }

  #tour(arena: ArenaListing): void {
    this.#picture.show({
      arena,
      open: (manifest) => {
        const first = firstOrbitIn(manifest);
        this.#orbit = first;
        return () => this.#orbit ?? first;
      },
    });
  }

  #exhibit(arena: ArenaListing, lineup: Lineup): void {
    const { fighters } = lineup;
    this.#picture.show({
      arena,
      bodies: bodiesOf(lineup),
      cpus: fighters,
      open: ({ play }) => {
        const watch = exhibition(fighters, play, this.#clock, newSeed());
        return () => {
          const snapshot = watch();
          if (snapshot.phase === 'matchOver')
            this.#exhibit(arena, { fighters: nextPairing(fighters) });
          return snapshot;
        };
      },
    });
  }
}

/** Which screen leads to which. It only changes the store: loading and playing follow from that. */

import type { Skin } from '#contracts/fighter.ts';
import type { ArenaListing } from '#contracts/listing.ts';
import type { Mode } from '#contracts/preferences.ts';
import { TUTORIAL } from '#game/content/tutorial.ts';
import { ARCADE_RULES, ladderAfter, newLadder, nextRung } from '#game/modes/arcade.ts';
import { NO_SCORE, type Outcome, type Score, scoreAfter } from '#game/modes/versus.ts';
import type { Bout } from './bout.ts';
import type { Errand } from './online/state.ts';
import type { Preferences } from './preferences.ts';
import { type ArcadeLadder, type Arenas, boutOn, type GameState } from './screens.ts';
import { newSelection, type Selection } from './selection.ts';
import { asPreferences, type Lineup, lineupOf, withPick } from './skins.ts';
import type { Store } from './store.ts';

export interface Venue {
  readonly arenas: Arenas;
  /** A link led to the first of the arenas, so nobody is asked to pick one. */
  readonly linked: boolean;
  readonly skins?: readonly Skin[];
  /** A link led to this one of them. */
  readonly wearing?: string;
  /** It opens on a match against the CPU, with the last choices, and not on the title. */
  readonly atOnce?: boolean;
  /** It opens on the fighter select of this mode. */
  readonly mode?: Mode;
  /** It opens on this bout and plays no other: where it would go to a menu, it leaves. */
  readonly opening?: { readonly bout: Bout; leave(): void };
  /** Its arena is an owner's test, whose matches are not counted. */
  readonly isTrial?: boolean;
  /** The site has lobbies. */
  readonly hasOnline?: boolean;
  /** What a player who is signed in is called there, until they pick a name. */
  readonly accountName?: string;
  /** It opens online, and not on the title: in the hall, or on an errand. */
  readonly online?: Errand | 'hall';
}

export class Flow {
  readonly #store: Store<GameState>;
  readonly #venue: Venue;
  readonly #newSeed: () => number;

  constructor(store: Store<GameState>, venue: Venue, newSeed: () => number) {
    this.#store = store;
    this.#venue = venue;
    this.#newSeed = newSeed;
  }

  /** Takes up what an earlier visit left. */
  restore(preferences: Preferences): void {
    const { arenas, linked, skins, wearing } = this.#venue;
    const remembered = linked ? undefined : arenas.find(({ id }) => id === preferences.arena);
    this.#store.update({ preferences, arena: remembered ?? arenas[0] });
    this.#followBases();
    if (wearing && skins?.some(({ id }) => id === wearing)) this.wear(wearing);
  }

  /** Adds a custom fighter to those that can be picked. */
  offer(skin: Skin): void {
    const { screen, skins } = this.#store.get();
    const offered = [skin, ...skins.filter(({ id }) => id !== skin.id)];
    this.#store.update({ skins: offered });
    this.#followBases();
    if (screen.name === 'fighters') this.select({ ...screen.selection, offered });
  }

  /** A skin's owner may have given it another base since it was picked. */
  #followBases(): void {
    const { fighters } = this.#lineup;
    const remembered = this.#store.get().preferences.fighters;
    if (fighters.join() !== remembered.join()) this.prefer({ fighters: [...fighters] });
  }

  /** Picks the first player's fighter, by its id in the roster or among the skins. */
  wear(id: string): void {
    this.prefer(asPreferences(withPick(this.#lineup, 0, id, this.#store.get().skins)));
  }

  get #lineup(): Required<Lineup> {
    const { preferences, skins } = this.#store.get();
    return lineupOf(preferences, skins);
  }

  get #rules(): Pick<Bout, 'level' | 'roundsToWin' | 'roundSeconds'> {
    const { level, roundsToWin, roundSeconds } = this.#store.get().preferences;
    return { level, roundsToWin, roundSeconds };
  }

  prefer(changes: Partial<Preferences>): void {
    this.#store.update({ preferences: { ...this.#store.get().preferences, ...changes } });
  }

  toTitle(): void {
    const arena = this.#keptArena;
    this.#store.update({ screen: { name: 'title' }, arena, score: NO_SCORE, ladder: null });
  }

  chooseMode(mode: Mode): void {
    this.prefer({ mode, offersTutorial: false });
    this.toFighters();
  }

  toFighters(): void {
    const { preferences, skins: offered } = this.#store.get();
    const { fighters, skins } = this.#lineup;
    const selection = newSelection(preferences.mode, fighters, skins, offered);
    this.#store.update({ screen: { name: 'fighters', selection }, ladder: null });
  }

  /** Goes on when both sides have chosen, and back for null. */
  select(selection: Selection | null): void {
    if (!selection) this.toTitle();
    else if (selection.locked.every(Boolean)) this.#acceptFighters(selection);
    else this.#store.update({ screen: { name: 'fighters', selection } });
  }

  toArenas(): void {
    this.#store.update({ screen: { name: 'arenas' } });
  }

  /** Changes the room behind the menus. */
  visit(arena: ArenaListing): void {
    this.#store.update({ arena });
  }

  chooseArena(arena: ArenaListing): void {
    this.prefer({ arena: arena.id });
    const { mode } = this.#store.get().preferences;
    this.#announce({ mode, arena, ...this.#lineup, ...this.#rules });
  }

  /** Leaves the remembered mode as it is. */
  fightAtOnce(): void {
    const { arena } = this.#store.get();
    this.#announce({ mode: 'cpu', arena, ...this.#lineup, ...this.#rules });
  }

  /** A time trial with the last fighter, against a ghost from the leaderboard or else the player's own. */
  race(arena: ArenaListing, rival?: Bout['rival']): void {
    this.prefer({ mode: 'trial', arena: arena.id });
    this.#announce({ mode: 'trial', arena, ...this.#lineup, ...this.#rules, rival });
  }

  /** Undefined where the tutorial's arena is not on offer. */
  get tutorialArena(): ArenaListing | undefined {
    return this.#venue.arenas.find(({ id }) => id === TUTORIAL.arena);
  }

  /** It leaves the remembered mode, fighters and arena as they are. */
  toTutorial(): void {
    const arena = this.tutorialArena;
    if (!arena) return;
    this.prefer({ offersTutorial: false });
    const bout = { mode: 'tutorial', arena, fighters: TUTORIAL.fighters, ...this.#rules } as const;
    this.#store.update({ screen: { name: 'versus', bout } });
  }

  learn(step: string): void {
    const { stepsLearnt } = this.#store.get().preferences;
    if (!stepsLearnt.includes(step)) this.prefer({ stepsLearnt: [...stepsLearnt, step] });
  }

  /** The same bout, loaded anew. */
  again(): void {
    const bout = boutOn(this.#store.get().screen);
    if (bout) this.#announce({ ...bout });
  }

  toHall(): void {
    this.#store.update({ screen: { name: 'hall' }, arena: this.#keptArena });
  }

  /** A private arena stays behind in the lobby that it was lent to. */
  get #keptArena(): ArenaListing {
    const { arena } = this.#store.get();
    const { arenas } = this.#venue;
    if (arena.visibility !== 'private') return arena;
    return arenas.find(({ id }) => id === arena.id) ?? arenas[0];
  }

  toLobby(arena: ArenaListing = this.#store.get().arena): void {
    this.#store.update({ screen: { name: 'lobby' }, arena, score: NO_SCORE });
  }

  /** Practice, in the lobby's arena. */
  warmUp(): void {
    const { arena } = this.#store.get();
    this.#announce({ mode: 'practice', arena, ...this.#lineup, ...this.#rules, isWarmUp: true });
  }

  /** An online match, with the score of its set. */
  meet(bout: Bout, wins: Score['wins']): void {
    this.#store.update({ score: { ...NO_SCORE, wins } });
    this.#announce(bout);
  }

  /** To the result, with no change to any score. */
  conclude(outcome: Outcome): void {
    const bout = boutOn(this.#store.get().screen);
    if (bout) this.#store.update({ screen: { name: 'result', bout, outcome } });
  }

  /** From the ladder to its next match. */
  climb(): void {
    const { ladder } = this.#store.get();
    const rung = ladder && nextRung(ladder);
    if (!rung) return;
    const { arena, level, opponent } = rung;
    const fighters = [ladder.fighter, opponent] as const;
    const skins = [this.#lineup.skins[0], null] as const;
    this.#announce({ mode: 'arcade', arena, fighters, skins, level, ...ARCADE_RULES });
  }

  /** Gives up on a match that has not begun. */
  cancel(): void {
    const { ladder, screen } = this.#store.get();
    if (this.#venue.opening) this.#venue.opening.leave();
    else if (boutOn(screen)?.isWarmUp) this.toLobby();
    else if (boutOn(screen)?.mode === 'tutorial') this.toTitle();
    else if (ladder) this.#store.update({ screen: { name: 'ladder', ladder } });
    else if (this.#venue.linked) this.toFighters();
    else this.toArenas();
  }

  /** Moves between the screens of one bout. */
  show(name: 'flyover' | 'fighting' | 'paused'): void {
    const bout = boutOn(this.#store.get().screen);
    if (bout) this.#store.update({ screen: { name, bout } });
  }

  /** The match has ended, after `ticks`. */
  finish(outcome: Outcome, ticks: number): void {
    const state = this.#store.get();
    const bout = boutOn(state.screen);
    if (!bout) return;
    const ladder = state.ladder && ladderAfter(state.ladder, outcome, ticks);
    const score = scoreAfter(state.score, outcome);
    this.#store.update({ screen: { name: 'result', bout, outcome }, score, ladder });
  }

  /** From the result of an arcade match that was won. */
  toLadder(): void {
    const { ladder } = this.#store.get();
    if (!ladder) return;
    if (nextRung(ladder)) this.#store.update({ screen: { name: 'ladder', ladder } });
    else this.#end(ladder);
  }

  #acceptFighters(selection: Selection): void {
    const { mode, fighters } = selection;
    this.prefer(asPreferences(selection));
    const { arena } = this.#store.get();
    if (mode === 'arcade') {
      const others = this.#venue.arenas.filter(({ id }) => id !== arena.id);
      this.#store.update({ ladder: newLadder(fighters[0], [arena, ...others], this.#newSeed()) });
      this.toLadder();
    } else if (this.#venue.linked) this.chooseArena(arena);
    else this.toArenas();
  }

  #announce(bout: Bout): void {
    this.#store.update({ screen: { name: 'versus', bout }, arena: bout.arena });
  }

  #end(ladder: ArcadeLadder): void {
    const { records } = this.#store.get().preferences;
    const record = records[ladder.fighter] ?? null;
    const best = Math.min(ladder.ticks, record ?? ladder.ticks);
    this.prefer({ records: { ...records, [ladder.fighter]: best } });
    this.#store.update({ screen: { name: 'ending', ladder, record } });
  }
}

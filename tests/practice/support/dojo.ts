/** A practice session, played by scripts with directions as the fighter sees them. */
import { configOf } from '#game/content/config.ts';
import { ROSTER } from '#game/content/roster.ts';
import { PracticeSession } from '#game/modes/practice/session.ts';
import type { PracticeSettings } from '#game/modes/practice/settings.ts';
import { isFree } from '#game/sim/action.ts';
import { BACK, DOWN, FORWARD, mirrored, ONE, UP } from '#game/sim/input.ts';
import { facesRight } from '#game/sim/line.ts';
import { lastActiveFrame, NO_MOVE } from '#game/sim/moves.ts';
import type { Side } from '#game/sim/snapshot.ts';
import type { FightEvent } from '#game/sim/state.ts';
import { openFloor } from '../../fight/support/stages.ts';

const DIRECTIONS = { f: FORWARD, b: BACK, u: UP, d: DOWN, n: 0 };

/** How each stance is reached from rest. */
const LEAD_INS = { dashing: 'f n f', running: 'f n f n f', rising: 'd*14 n', jumping: 'uf*24' };

export class Dojo {
  readonly session: PracticeSession;
  readonly events: (FightEvent & { tick: number })[] = [];

  constructor(
    settings: Partial<PracticeSettings> = {},
    { fighters = [ROSTER[0].id, ROSTER[0].id], play = openFloor(750), seed = 1 } = {},
  ) {
    const config = configOf({ fighters, play, roundsToWin: 1, roundSeconds: 1 });
    this.session = new PracticeSession(config, seed);
    this.session.change(settings);
  }

  get player() {
    return this.session.state.fighters[0];
  }

  get dummy() {
    return this.session.state.fighters[1];
  }

  get kit() {
    return this.session.config.kits[0];
  }

  /** The first of the player's openers that needs no stance or rage, and fits. */
  opener(fits: (move) => boolean): number {
    const index = this.kit.moves.findIndex(
      (move) => move.after === NO_MOVE && move.stance === 'any' && !move.rage && fits(move),
    );
    if (index < 0) throw new Error(`No move fits ${fits}`);
    return index;
  }

  blowsOn(side: Side) {
    return this.events.flatMap((it) =>
      it.kind === 'impact' && it.impact.victim === side ? [it.impact] : [],
    );
  }

  strikesBy(side: Side) {
    return this.events.flatMap((it) => (it.kind === 'strike' && it.side === side ? [it] : []));
  }

  hold(input: number): void {
    const { session } = this;
    session.play(facesRight(session.state, session.recording ? 1 : 0) ? input : mirrored(input));
    this.events.push(...session.state.events.map((it) => ({ ...it, tick: session.state.tick })));
  }

  /** `b*3 n df+2` is back for three ticks, neutral for one, then down-forward with button 2. */
  play(script: string): this {
    for (const step of script.split(' ')) {
      const [held, ticks = 1] = step.split('*');
      const input = [...held.replaceAll('+', '')].reduce(
        (bits, letter) => bits | (DIRECTIONS[letter] ?? ONE << (Number(letter) - 1)),
        0,
      );
      for (let tick = 0; tick < Number(ticks); tick++) this.hold(input);
    }
    return this;
  }

  until(done: () => boolean): this {
    for (let ticks = 0; !done(); ticks++) {
      if (ticks > 2000) throw new Error(`It never came to ${done}`);
      this.hold(0);
    }
    return this;
  }

  /** Enters a move, after the string that leads to it, and returns on its first frame. */
  begin(index: number): this {
    const move = this.kit.moves[index];
    if (move.after !== NO_MOVE) {
      this.begin(move.after);
      this.until(() => this.player.frame >= lastActiveFrame(this.kit.moves[move.after]) - 1);
    } else if (move.stance in LEAD_INS) {
      this.play(LEAD_INS[move.stance]);
    }
    this.hold(move.direction | move.buttons);
    return this.until(() => this.player.move === index);
  }

  /** Plays a move until the player is free again. */
  perform(index: number): this {
    return this.begin(index).until(() => isFree(this.player));
  }

  rest(): this {
    return this.until(() => isFree(this.player) && isFree(this.dummy));
  }
}

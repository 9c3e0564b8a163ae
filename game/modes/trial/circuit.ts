/** An arena's time trial: its owner's course or the one made for it, and what times on it are bound to. */
import { type ArenaPlay, arenaPlay, type PublishedPlay } from '#contracts/arena.ts';
import { type ArenaCourse, arenaCourse } from '#contracts/course.ts';
import { inMetres, trialConfigOf } from '#game/content/course.ts';
import { ROSTER } from '#game/content/roster.ts';
import { runCourse } from '#game/cpu/runner.ts';
import { checksum } from '#game/sim/pack.ts';
import { RULES_VERSION } from '#game/sim/state.ts';
import { makeCourse } from './course-maker.ts';

/** Every fighter has the moves that the bot uses. */
const BOT_FIGHTER = ROSTER[0].id;

export interface Circuit {
  readonly play: ArenaPlay;
  readonly course: ArenaCourse;
  /** Of both, and so of all that a run's time depends on in the room. */
  readonly key: string;
}

const keyOf = (facts: unknown): string =>
  checksum(new TextEncoder().encode(JSON.stringify(facts)))
    .toString(16)
    .padStart(8, '0');

/** Changes with the rules, and with anybody's frame data. */
export const RULES_KEY = `${RULES_VERSION}.${keyOf(ROSTER.map(({ kit }) => kit))}`;

export function madeCourse(play: ArenaPlay): ArenaCourse {
  const config = trialConfigOf(play, { stops: [], pads: [] }, BOT_FIGHTER);
  return inMetres(makeCourse(config), play.fighterScale);
}

export function circuitOf(published: PublishedPlay): Circuit {
  // Parsing puts the fields in one order.
  const play = arenaPlay.parse(published);
  const course = arenaCourse.parse(published.course ?? madeCourse(play));
  return { play, course, key: keyOf([play, course]) };
}

/** Why the course cannot be finished, or null if the bot has finished it. */
export function courseFaultOf(play: ArenaPlay, course: ArenaCourse): string | null {
  const { stuckAt } = runCourse(trialConfigOf(play, course, BOT_FIGHTER));
  if (stuckAt === null) return null;
  const kind = course.stops[stuckAt]?.kind;
  return `The course can’t be finished: no way was found to ${kind} ${stuckAt + 1}.`;
}

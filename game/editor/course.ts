/** The course that the editor shows, and whether it can be finished. */
import type { ArenaPlay } from '#contracts/arena.ts';
import type { ArenaCourse } from '#contracts/course.ts';
import type { ArenaEdit, EditorSetup } from '#contracts/edit.ts';
import { StageError } from '#game/content/stage.ts';
import { playAfter } from '#game/edit/placement.ts';
import { courseFaultOf, madeCourse } from '#game/modes/trial/circuit.ts';
import { layoutOf } from './state.ts';

export interface ShownCourse {
  readonly play: ArenaPlay;
  readonly course: ArenaCourse;
  readonly fault: string | null;
}

const shown = new WeakMap<ArenaEdit, ShownCourse>();

/** The owner's own, or else the one that the game would make. A bot runs it, once for each edit. */
export function shownCourseOf(edit: ArenaEdit, setup: EditorSetup): ShownCourse {
  const known = shown.get(edit) ?? checked(playAfter(edit, setup.published), edit.course);
  shown.set(edit, known);
  return known;
}

function checked(play: ArenaPlay, own: ArenaEdit['course']): ShownCourse {
  try {
    return { play, course: own ?? madeCourse(play), fault: own ? courseFaultOf(play, own) : null };
  } catch (error) {
    if (!(error instanceof StageError)) throw error;
    return { play, course: own ?? { stops: [], pads: [] }, fault: error.message };
  }
}

/** A course is drawn on one stage, so from then on that is not found afresh. */
export function withCourse(edit: ArenaEdit, setup: EditorSetup, course: ArenaCourse): ArenaEdit {
  return { ...edit, layout: layoutOf(edit, setup), course };
}

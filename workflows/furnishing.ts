/** The end of making an arena: props → draft. */
import type { ArenaOrder } from '#contracts/arena-workflow.ts';
import type { InputOf } from '#contracts/reconstruction.ts';
import { files, onLane } from './activities.ts';
import { endingOf } from './ending.ts';
import type { Stage } from './job.ts';

export type FinalRoom = Pick<InputOf<'findProps'>, 'master' | 'capturePath' | 'filmed'>;

export async function furnish(stage: Stage, order: ArenaOrder, room: FinalRoom): Promise<void> {
  const { jobId, concepts } = order;
  const { suggestions } = await stage('props', (into, lane) =>
    onLane(lane, (worker) => worker.findProps({ ...room, concepts, into })).catch(
      withoutSuggestions,
    ),
  );
  await stage('draft', (into) =>
    files.openDraft({ jobId, into, master: room.master, suggestions }),
  );
}

/** The arena is published, and its owner must get the editor, whatever the models do. */
function withoutSuggestions(error: unknown): { suggestions: null; notes: string[] } {
  const ending = endingOf(error);
  if (!('problem' in ending)) throw error;
  return { suggestions: null, notes: [`No props are suggested. ${ending.problem.message}`] };
}

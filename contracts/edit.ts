/** An owner's edit of an arena. It is kept against the master, whose splats never change order. */
import { z } from 'zod';
import { arenaPlay, capturePose, kilograms, propId, stageLayout } from './arena.ts';
import { arenaCourse } from './course.ts';

export const EDIT_VERSION = 1;

/** In the folder of a job's suggestions, beside each one's picture, `ID.jpg`. */
export const SUGGESTIONS_FILE = 'props.json';
/** The master as the editor loads it: compressed, and in its own order. */
export const EDITOR_SPLATS = 'master.spz';

export const PROP_STATUSES = ['suggested', 'accepted', 'rejected'] as const;

/** Base64 of LEB128 run lengths: so many of the master's splats to skip, to take, and so on. */
const splatSet = z.string();

export const editProp = z.object({
  id: propId,
  name: z.string(),
  concept: z.string(),
  status: z.enum(PROP_STATUSES),
  kilograms,
  splats: splatSet,
});

/** From the master to arena space: lowered by `floor`, turned about z and then x, and scaled. */
export const placement = z.object({
  scale: z.number().positive(),
  /** Degrees about x, and about z. */
  tilt: z.tuple([z.number(), z.number()]),
  floor: z.number(),
});

export const arenaEdit = z.object({
  version: z.literal(EDIT_VERSION),
  props: z.array(editProp),
  erased: splatSet,
  placement,
  /** In arena space. Without it, the stage is found afresh. */
  layout: stageLayout.nullable(),
  /** In arena space. Without it, the game makes one. */
  course: arenaCourse.nullish(),
  /** In the master's space. Without it, the best view is chosen. */
  cover: capturePose.nullable(),
});

export const suggestions = z.object({ props: z.array(editProp) });

export const BLANK_EDIT: ArenaEdit = {
  version: EDIT_VERSION,
  props: [],
  erased: '',
  placement: { scale: 1, tilt: [0, 0], floor: 0 },
  layout: null,
  cover: null,
};

/** Counts a draft's saves. A save must name the one that it goes on from. */
const draftNumber = z.int().nonnegative();

export const savedDraft = z.object({ number: draftNumber, edit: arenaEdit });
export const saveReceipt = z.object({ number: draftNumber });
/** A trial is a revision for its owner alone. */
export const bakeRequest = z.object({ number: draftNumber, isTrial: z.boolean() });
export const bakeReceipt = z.object({ jobId: z.string() });

/** All that the editor opens with. */
export const editorSetup = savedDraft.extend({
  arenaId: z.string(),
  name: z.string(),
  /** Of the draft. Its files lie under it. */
  url: z.string(),
  splats: z.object({ count: z.int(), bytes: z.int() }),
  /** In the master's space. */
  capturePath: z.array(capturePose),
  /** The stage and the props that players have now, and the scale at which they have them. */
  published: z.object({ layout: stageLayout, props: arenaPlay.shape.props, scale: z.number() }),
  /** The ids of the props that have a picture. */
  pictured: z.array(propId),
});

export type EditProp = z.infer<typeof editProp>;
export type Placement = z.infer<typeof placement>;
export type ArenaEdit = z.infer<typeof arenaEdit>;
export type SavedDraft = z.infer<typeof savedDraft>;
export type EditorSetup = z.infer<typeof editorSetup>;

/** All that React needs to know to show the editor, and what follows from it for each splat. */
import type { StageLayout } from '#contracts/arena.ts';
import type { ArenaEdit, EditorSetup, EditProp } from '#contracts/edit.ts';
import { type History, startHistory } from '#game/edit/history.ts';
import { layoutAfter } from '#game/edit/placement.ts';
import { eachRun, type SplatSet } from '#game/edit/splat-set.ts';
import type { Saving } from './autosave.ts';
import { MARKS } from './marks.ts';

export const TABS = ['props', 'erase', 'room', 'stage', 'course', 'cover'] as const;
export type Tab = (typeof TABS)[number];
export type Tool = 'orbit' | 'box' | 'brush';
export type Combine = 'replace' | 'add' | 'remove';

export type Loading =
  | { readonly name: 'loading'; readonly fraction: number }
  | { readonly name: 'ready' }
  | { readonly name: 'failed'; readonly reason: string };

export interface EditorState {
  readonly history: History<ArenaEdit>;
  /** Shown in the edit's place while a slider or a corner is being dragged. */
  readonly preview: ArenaEdit | null;
  readonly loading: Loading;
  readonly saving: Saving;
  /** Why the last thing that was tried was not done. */
  readonly refusal: string | null;
  readonly tab: Tab;
  readonly tool: Tool;
  readonly combine: Combine;
  /** Whether a selection takes what lies behind the first surface too. */
  readonly through: boolean;
  readonly brushRadius: number;
  readonly selection: SplatSet | null;
  /** The id of the prop that is being worked on. */
  readonly chosen: string | null;
  readonly props: 'in place' | 'alone' | 'removed';
  readonly showsErased: boolean;
  readonly isPlan: boolean;
  /** Counts the camera's moves, for what is drawn over the picture. */
  readonly moves: number;
}

export function firstState({ edit }: EditorSetup): EditorState {
  return {
    history: startHistory(edit),
    preview: null,
    loading: { name: 'loading', fraction: 0 },
    saving: { name: 'saved' },
    refusal: null,
    tab: 'props',
    tool: 'orbit',
    combine: 'add',
    through: false,
    brushRadius: 24,
    selection: null,
    chosen: null,
    props: 'in place',
    showsErased: false,
    isPlan: false,
    moves: 0,
  };
}

export const editOf = ({ preview, history }: EditorState): ArenaEdit => preview ?? history.present;

export const chosenOf = (state: EditorState): EditProp | undefined =>
  editOf(state).props.find(({ id }) => id === state.chosen);

/** On the plan, from above. */
export const isDrawn = (tab: Tab): boolean => tab === 'stage' || tab === 'course';

export const canSelect = ({ tab }: EditorState): boolean => tab === 'props' || tab === 'erase';

/** The owner's own, or else the published one to start from. */
export function layoutOf(edit: ArenaEdit, { published }: EditorSetup): StageLayout {
  return layoutAfter(edit, published);
}

export function marksOf(state: EditorState, count: number): Uint8Array {
  const { props, erased } = editOf(state);
  const view = state.tab === 'props' ? state.props : 'in place';
  const chosen = chosenOf(state);
  const marks = new Uint8Array(count).fill(view === 'alone' ? MARKS.hidden : 0);
  for (const prop of state.tab === 'props' ? props : []) {
    const status = prop.status === 'rejected' ? 0 : MARKS[prop.status];
    const isMeant = chosen ? prop === chosen : status !== 0;
    const inPlace = prop === chosen ? MARKS.chosen : status;
    const mark = view === 'in place' ? inPlace : isMeant === (view === 'alone') ? 0 : MARKS.hidden;
    eachRun(prop.splats, count, (start, end) => marks.fill(mark, start, end));
  }
  const isShown = state.tab === 'erase' && state.showsErased;
  eachRun(erased, count, (start, end) =>
    marks.fill(isShown ? MARKS.erased : MARKS.hidden, start, end),
  );
  const { selection } = state;
  return selection && canSelect(state)
    ? marks.map((it, index) => it | (selection[index] ?? 0))
    : marks;
}

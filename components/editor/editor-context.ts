import { createContext, useContext } from 'react';
import type { ArenaEdit } from '#contracts/edit.ts';
import type { Editor, EditorState, Workbench } from '#game/editor/index.ts';

export interface Editing {
  readonly editor: Editor;
  /** Null until the room has loaded. */
  readonly bench: Workbench | null;
  readonly state: EditorState;
  /** With what is being dragged. */
  readonly edit: ArenaEdit;
  set(changes: Partial<EditorState>): void;
}

export const EditorContext = createContext<Editing | null>(null);

export function useEditing(): Editing {
  const editing = useContext(EditorContext);
  if (!editing) throw new Error('This belongs inside an EditorScreen.');
  return editing;
}

import { useEffect } from 'react';
import { type Editor, erase, type Tool } from '#game/editor/index.ts';

export const TOOL_KEYS: Record<Tool, string> = { orbit: 'o', box: 'r', brush: 'b' };

/** Returns whether the key meant anything. */
function press(editor: Editor, { key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  const { store } = editor;
  const { selection, tab } = store.get();
  const letter = key.toLowerCase();
  const tool = (Object.keys(TOOL_KEYS) as Tool[]).find((it) => TOOL_KEYS[it] === letter);
  if (ctrlKey || metaKey) {
    if (letter === 'y' || (letter === 'z' && shiftKey)) editor.redo();
    else if (letter === 'z') editor.undo();
    else return false;
  } else if (tool) store.update({ tool });
  else if (key === 'Escape') store.update({ selection: null, refusal: null });
  else if (key === 'Delete' && selection && tab === 'erase') {
    editor.change(erase(editor.edit, selection), { selection: null });
  } else return false;
  return true;
}

export function useShortcuts(editor: Editor): void {
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof HTMLInputElement && event.target.type !== 'range';
      if (!isTyping && press(editor, event)) event.preventDefault();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [editor]);
}

import { type ReactNode, useMemo } from 'react';
import { readSet, sizeOf } from '#game/editor/index.ts';
import { Action, Actions, Hint } from './Controls.tsx';
import { useEditing } from './editor-context.ts';

export function ErasePanel(): ReactNode {
  const { editor, state, edit, set } = useEditing();
  const { count } = editor.setup.splats;
  const erased = useMemo(() => sizeOf(readSet(edit.erased, count)), [edit.erased, count]);
  return (
    <>
      <Hint>
        Select floaters, or something private, with the box or the brush. When you publish, what is
        erased goes from all that others can download, earlier revisions included.
      </Hint>
      <Actions>
        <Action onClick={() => set({ tool: 'brush', through: false, isPlan: false })}>
          Brush something out
        </Action>
        <Action
          onClick={() => set({ tool: 'box', combine: 'replace', through: true, isPlan: true })}
        >
          Crop from above
        </Action>
      </Actions>
      <p>
        <output aria-label="Erased splats">{erased.toLocaleString('en')}</output> of{' '}
        {count.toLocaleString('en')} splats are erased.
      </p>
      <Actions>
        <Action
          aria-pressed={state.showsErased}
          disabled={erased === 0}
          onClick={() => set({ showsErased: !state.showsErased })}
        >
          Show them
        </Action>
        <Action disabled={erased === 0} onClick={() => editor.change({ ...edit, erased: '' })}>
          Restore all
        </Action>
      </Actions>
      <Hint>
        This is the room as it was trained. Publishing also mends its floor and clears the air over
        the stage.
      </Hint>
    </>
  );
}

import type { ReactNode } from 'react';
import { layoutOf } from '#game/editor/index.ts';
import { Action, Actions, Hint, Slider } from './Controls.tsx';
import { useEditing } from './editor-context.ts';

export function StagePanel(): ReactNode {
  const { editor, edit } = useEditing();
  const layout = layoutOf(edit, editor.setup);
  const [first, second] = layout.spawns;
  return (
    <>
      <Hint>
        Drag the corners and the two fighters, or move them with the arrow keys. A small green dot
        adds a corner. Solid edges are walls to be splatted on, and dashed ones the end of the open
        floor.
      </Hint>
      <Slider
        label="Fighters’ size"
        reading={`${Math.round(100 * layout.fighterScale)}%`}
        value={layout.fighterScale}
        range={[0.02, 1, 0.01]}
        edited={(fighterScale) => ({ ...edit, layout: { ...layout, fighterScale } })}
      />
      <Actions>
        <Action
          title="The camera starts on the other side"
          onClick={() => editor.change({ ...edit, layout: { ...layout, spawns: [second, first] } })}
        >
          Swap sides
        </Action>
        <Action disabled={!edit.layout} onClick={() => editor.change({ ...edit, layout: null })}>
          Find it for me
        </Action>
      </Actions>
      <Hint>
        {edit.layout
          ? 'This is your own stage, and it is published as drawn.'
          : 'This is the published stage. Unless you change it, it is found afresh when you publish, with room where props stand.'}
      </Hint>
    </>
  );
}

import type { ReactNode } from 'react';
import { Action, Actions, Hint } from './Controls.tsx';
import { useEditing } from './editor-context.ts';

const COVER_ASPECT = 16 / 9;

export function CoverPanel(): ReactNode {
  const { editor, bench, edit } = useEditing();
  const { capturePath } = editor.setup;
  const { cover } = edit;
  return (
    <>
      <Hint>
        Frame the picture that the gallery and the arena’s link will show. A room looks best from
        where it was filmed.
      </Hint>
      <label>
        Along the walk
        <input
          type="range"
          style={{ width: '100%' }}
          max={capturePath.length - 1}
          defaultValue={0}
          onChange={({ target }) => {
            const pose = capturePath[target.valueAsNumber];
            if (pose) bench?.showPose(pose);
          }}
        />
      </label>
      <Actions>
        <Action
          strong
          disabled={!bench}
          onClick={() =>
            editor.change({ ...edit, cover: bench?.viewer.pose(COVER_ASPECT) ?? null })
          }
        >
          Use this view
        </Action>
        <Action disabled={!cover} onClick={() => cover && bench?.showPose(cover)}>
          Show mine
        </Action>
        <Action disabled={!cover} onClick={() => editor.change({ ...edit, cover: null })}>
          Choose for me
        </Action>
      </Actions>
      <Hint>{cover ? 'The cover is your own view.' : 'The cover is chosen for you.'}</Hint>
    </>
  );
}

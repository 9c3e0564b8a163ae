import type { ReactNode } from 'react';
import { acceptAll } from '#game/editor/index.ts';
import { Action, Hint, Segments } from './Controls.tsx';
import { useEditing } from './editor-context.ts';
import { PropRow } from './PropRow.tsx';
import styles from './Props.module.css';

export function PropsPanel(): ReactNode {
  const { editor, state, edit, set } = useEditing();
  const suggested = edit.props.filter(({ status }) => status === 'suggested').length;
  return (
    <>
      {suggested > 0 && (
        <Action strong onClick={() => editor.change(acceptAll(edit))}>
          Accept {suggested === 1 ? 'the last suggestion' : `all ${suggested} suggestions`}
        </Action>
      )}
      {edit.props.length > 0 && (
        <Segments
          label="How props are shown"
          options={[
            ['in place', 'In place'],
            ['alone', 'Alone'],
            ['removed', 'Removed', 'The holes are filled when you test or publish'],
          ]}
          value={state.props}
          onChoose={(props) => set({ props })}
        />
      )}
      <ul className={styles.props} aria-label="Props">
        {edit.props.map((prop) => (
          <PropRow key={prop.id} prop={prop} />
        ))}
      </ul>
      <Hint>
        {edit.props.length === 0 ? 'This room has no props yet. To make one' : 'To make another'},
        select its splats with the box or the brush. With a prop chosen, a selection adds to it,
        trims it or splits it.
      </Hint>
    </>
  );
}

import type { ReactNode } from 'react';
import { Action } from './Controls.tsx';
import { useEditing } from './editor-context.ts';
import styles from './Viewport.module.css';

function Trouble({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div role="alert" className={styles.card}>
      {children}
    </div>
  );
}

/** Loading, and all that can go wrong. */
export function Notices(): ReactNode {
  const { editor, state, set } = useEditing();
  const { loading, saving, refusal } = state;
  return (
    <>
      {loading.name === 'loading' && (
        <label className={styles.card}>
          Loading the room <progress value={loading.fraction} />
        </label>
      )}
      {loading.name === 'failed' && (
        <Trouble>
          The room cannot be shown. {loading.reason}
          <Action onClick={() => editor.save().then(() => location.reload())}>Try again</Action>
        </Trouble>
      )}
      {saving.name === 'conflict' && (
        <Trouble>
          This draft has been changed in another tab. The one that you don’t keep stays one undo
          away.
          <Action onClick={() => editor.settleConflict('theirs')}>Load the other tab’s</Action>
          <Action onClick={() => editor.settleConflict('mine')}>Keep this tab’s</Action>
        </Trouble>
      )}
      {saving.name === 'refused' && (
        <Trouble>
          {saving.reason}
          <Action onClick={() => editor.save()}>Save again</Action>
        </Trouble>
      )}
      {refusal && (
        <Trouble>
          {refusal}
          <Action onClick={() => set({ refusal: null })}>OK</Action>
        </Trouble>
      )}
    </>
  );
}

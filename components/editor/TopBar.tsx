import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { type ReactNode, useTransition } from 'react';
import { Action, Actions } from './Controls.tsx';
import styles from './Editor.module.css';
import { useEditing } from './editor-context.ts';

const SAVING = {
  saved: 'Draft saved',
  saving: 'Saving…',
  offline: 'Not saved: no connection',
  conflict: 'Not saved',
  refused: 'Not saved',
} as const;

export function TopBar(): ReactNode {
  const { editor, state } = useEditing();
  const { arenaId, name } = editor.setup;
  const router = useRouter();
  const [isBaking, startBaking] = useTransition();
  const bake = (isTrial: boolean): void =>
    startBaking(async () => {
      const jobId = await editor.bake(isTrial);
      if (jobId) router.push(`/jobs/${jobId}${isTrial ? '?next=fight' : ''}`);
    });
  return (
    <header className={styles.bar}>
      <h1>
        <Link href={`/arenas/${arenaId}`} title="Back to the arena">
          ‹ {name}
        </Link>
      </h1>
      <span role="status" className={styles.saving}>
        {SAVING[state.saving.name]}
      </span>
      <Actions>
        <Action
          title="Ctrl+Z"
          disabled={state.history.past.length === 0}
          onClick={() => editor.undo()}
        >
          Undo
        </Action>
        <Action
          title="Ctrl+Shift+Z"
          disabled={state.history.future.length === 0}
          onClick={() => editor.redo()}
        >
          Redo
        </Action>
        <Action disabled={isBaking} title="Only you get it" onClick={() => bake(true)}>
          Test fight
        </Action>
        <Action strong disabled={isBaking} onClick={() => bake(false)}>
          Publish
        </Action>
      </Actions>
    </header>
  );
}

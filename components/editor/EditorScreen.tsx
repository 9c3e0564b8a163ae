'use client';

import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { EditorSetup } from '#contracts/edit.ts';
import { Editor, editOf, isDrawn, TABS, type Tab, Workbench } from '#game/editor/index.ts';
import { CoursePanel } from './CoursePanel.tsx';
import { CoverPanel } from './CoverPanel.tsx';
import styles from './Editor.module.css';
import { ErasePanel } from './ErasePanel.tsx';
import { type Editing, EditorContext } from './editor-context.ts';
import { PropsPanel } from './PropsPanel.tsx';
import { RoomPanel } from './RoomPanel.tsx';
import { StagePanel } from './StagePanel.tsx';
import { TopBar } from './TopBar.tsx';
import { useShortcuts } from './use-shortcuts.ts';
import { Viewport } from './Viewport.tsx';

const PANELS: Record<Tab, () => ReactNode> = {
  props: PropsPanel,
  erase: ErasePanel,
  room: RoomPanel,
  stage: StagePanel,
  course: CoursePanel,
  cover: CoverPanel,
};

/** The editor, filling the window. It keeps the setup that it was first given. */
export function EditorScreen({ setup }: { readonly setup: EditorSetup }): ReactNode {
  const [editor] = useState(() => new Editor(setup));
  const [bench, setBench] = useState<Workbench | null>(null);
  const { store } = editor;
  const state = useSyncExternalStore(store.subscribe, store.get, store.get);
  const canvas = useRef<HTMLCanvasElement>(null);
  useShortcuts(editor);

  useEffect(() => {
    if (!canvas.current) return;
    const life = new AbortController();
    const { signal } = life;
    const fail = (reason: string) =>
      signal.aborted || store.update({ loading: { name: 'failed', reason } });
    Workbench.open(editor, canvas.current, signal).then(
      (opened) => {
        setBench(opened);
        store.update({ loading: { name: 'ready' } });
      },
      (error: unknown) => fail(error instanceof Error ? error.message : String(error)),
    );
    canvas.current.addEventListener(
      'webglcontextlost',
      () => fail('The browser has stopped drawing it.'),
      { signal },
    );
    addEventListener(
      'beforeunload',
      (event) => editor.hasUnsavedChanges && event.preventDefault(),
      { signal },
    );
    document.addEventListener('visibilitychange', () => void editor.save(), { signal });
    return () => {
      life.abort();
      void editor.save();
    };
  }, [editor, store]);

  const editing: Editing = {
    editor,
    bench,
    state,
    edit: editOf(state),
    set: (changes) => store.update(changes),
  };
  const Panel = PANELS[state.tab];
  return (
    <EditorContext value={editing}>
      <div className={styles.editor} data-picture={state.loading.name}>
        <TopBar />
        <Viewport canvas={canvas} />
        <aside className={styles.side}>
          <nav className={styles.tabs} aria-label="What to edit">
            {TABS.map((tab) => (
              <button
                key={tab}
                type="button"
                aria-pressed={tab === state.tab}
                onClick={() => store.update({ tab, isPlan: isDrawn(tab), refusal: null })}
              >
                {tab}
              </button>
            ))}
          </nav>
          <div className={styles.panel}>
            <Panel />
          </div>
        </aside>
      </div>
    </EditorContext>
  );
}

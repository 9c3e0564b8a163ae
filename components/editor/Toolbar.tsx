import type { ReactNode } from 'react';
import { canSelect, isDrawn } from '#game/editor/index.ts';
import { Action, Actions, Segments } from './Controls.tsx';
import { useEditing } from './editor-context.ts';
import { TOOL_KEYS } from './use-shortcuts.ts';
import styles from './Viewport.module.css';

const key = (letter: string): string => `Key: ${letter.toUpperCase()}`;

export function Toolbar(): ReactNode {
  const { bench, state, set } = useEditing();
  const isSelecting = canSelect(state) && state.tool !== 'orbit';
  return (
    <div className={styles.toolbar}>
      {canSelect(state) && (
        <Segments
          label="Tool"
          options={[
            ['orbit', 'Orbit', key(TOOL_KEYS.orbit)],
            ['box', 'Box', key(TOOL_KEYS.box)],
            ['brush', 'Brush', key(TOOL_KEYS.brush)],
          ]}
          value={state.tool}
          onChoose={(tool) => set({ tool })}
        />
      )}
      {isSelecting && (
        <>
          <Segments
            label="What a stroke does"
            options={[
              ['replace', 'New'],
              ['add', 'Add', 'Or hold Shift'],
              ['remove', 'Take away', 'Or hold Ctrl'],
            ]}
            value={state.combine}
            onChoose={(combine) => set({ combine })}
          />
          <Action
            aria-pressed={state.through}
            title="Also select what lies behind"
            onClick={() => set({ through: !state.through })}
          >
            Through
          </Action>
        </>
      )}
      {isSelecting && state.tool === 'brush' && (
        <input
          type="range"
          aria-label="Brush size"
          min={6}
          max={90}
          value={state.brushRadius}
          onChange={({ target }) => set({ brushRadius: target.valueAsNumber })}
        />
      )}
      {!isDrawn(state.tab) && state.tab !== 'cover' && (
        <Actions>
          <Action aria-pressed={state.isPlan} onClick={() => set({ isPlan: !state.isPlan })}>
            From above
          </Action>
          <Action onClick={() => bench?.showRoom()}>Reset view</Action>
        </Actions>
      )}
    </div>
  );
}

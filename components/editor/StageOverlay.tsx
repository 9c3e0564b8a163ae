import { type ReactNode, useState } from 'react';
import type { FloorPoint, StageLayout } from '#contracts/arena.ts';
import {
  addCorner,
  layoutFaultOf,
  layoutOf,
  moveCorner,
  moveSpawn,
  removeCorner,
  ringsOf,
  toggleWall,
  type Workbench,
} from '#game/editor/index.ts';
import { Action, Actions } from './Controls.tsx';
import { useEditing } from './editor-context.ts';
import { planHandle } from './plan-handle.ts';
import styles from './Viewport.module.css';

/** Pixels. A shorter edge has no room for a dot between its corners. */
const SHORTEST_TO_SPLIT = 56;

/** The stage's drawing, over the plan. */
export function StageOverlay({ viewer }: { readonly viewer: Workbench['viewer'] }): ReactNode {
  const editing = useEditing();
  const { editor, state, edit } = editing;
  const [picked, pick] = useState<readonly [ring: number, index: number] | null>(null);
  const layout = layoutOf(edit, editor.setup);
  const change = (to: StageLayout) => editor.change({ ...edit, layout: to });
  const edges = ringsOf(layout).flatMap((corners, ring) =>
    corners.map((corner, index) => {
      const next = corners[(index + 1) % corners.length] ?? corner;
      return {
        ring,
        index,
        corner,
        next,
        key: `${ring} ${index}`,
        from: viewer.onScreen(corner),
        to: viewer.onScreen(next),
      };
    }),
  );
  const pickedEdge = edges.find(({ ring, index }) => ring === picked?.[0] && index === picked[1]);

  const handle = (at: FloorPoint, moved?: (to: FloorPoint) => StageLayout) =>
    planHandle(editing, viewer, at, moved && ((to) => ({ ...edit, layout: moved(to) })));

  return (
    <>
      <svg
        className={styles.stage}
        aria-hidden="true"
        data-faulty={state.preview !== null && layoutFaultOf(layout) !== null}
      >
        <path
          className={styles.floor}
          d={edges.map(({ index, from }) => `${index ? 'L' : 'M'}${from.x} ${from.y}`).join('')}
        />
        {edges.map(({ key, corner, from, to }) => (
          <line
            key={key}
            className={styles.edge}
            data-wall={corner.wall}
            x1={from.x}
            y1={from.y}
            x2={to.x}
            y2={to.y}
          />
        ))}
      </svg>
      {edges.map(({ key, ring, index, corner, next, from, to }) => {
        if (Math.hypot(to.x - from.x, to.y - from.y) < SHORTEST_TO_SPLIT) return null;
        const middle = { x: (corner.x + next.x) / 2, z: (corner.z + next.z) / 2 };
        return (
          <button
            key={key}
            {...handle(middle)}
            data-kind="new"
            aria-label={`Add a corner after corner ${index + 1}`}
            onClick={() =>
              change(addCorner(layout, ring, index, middle)) && pick([ring, index + 1])
            }
          />
        );
      })}
      {edges.map(({ key, ring, index, corner }) => (
        <button
          key={key}
          {...handle(corner, (to) => moveCorner(layout, ring, index, to))}
          aria-label={`Corner ${index + 1}${ring > 0 ? ` of obstacle ${ring}` : ''}`}
          aria-pressed={key === pickedEdge?.key}
          onClick={() => pick([ring, index])}
        />
      ))}
      {([0, 1] as const).map((side) => (
        <button
          key={side}
          {...handle(layout.spawns[side], (to) => moveSpawn(layout, side, to))}
          data-kind="spawn"
          aria-label={`Fighter ${side + 1}`}
        >
          {side + 1}
        </button>
      ))}
      {pickedEdge && (
        <div className={styles.toolbar}>
          <Actions>
            <Action
              onClick={() =>
                change(removeCorner(layout, pickedEdge.ring, pickedEdge.index)) && pick(null)
              }
            >
              Remove corner
            </Action>
            <Action onClick={() => change(toggleWall(layout, pickedEdge.ring, pickedEdge.index))}>
              {pickedEdge.corner.wall ? 'Make its edge open' : 'Make its edge a wall'}
            </Action>
          </Actions>
        </div>
      )}
    </>
  );
}

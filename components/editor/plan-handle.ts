import type { KeyboardEvent, PointerEvent } from 'react';
import type { FloorPoint } from '#contracts/arena.ts';
import type { ArenaEdit } from '#contracts/edit.ts';
import type { Workbench } from '#game/editor/index.ts';
import type { Editing } from './editor-context.ts';
import styles from './Viewport.module.css';

/** Metres. */
const NUDGES: Record<string, FloorPoint> = {
  ArrowLeft: { x: -0.05, z: 0 },
  ArrowRight: { x: 0.05, z: 0 },
  ArrowUp: { x: 0, z: -0.05 },
  ArrowDown: { x: 0, z: 0.05 },
};

/** The props of a button on the plan. With `moved`, it can be dragged, and nudged by the arrow keys. */
export function planHandle(
  { editor, set }: Editing,
  viewer: Workbench['viewer'],
  at: FloorPoint,
  moved?: (to: FloorPoint) => ArenaEdit,
) {
  const { x, y } = viewer.onScreen(at);
  return {
    type: 'button' as const,
    className: styles.handle,
    style: { left: x, top: y },
    onPointerDown: (event: PointerEvent) => event.currentTarget.setPointerCapture(event.pointerId),
    onPointerMove({ currentTarget, pointerId, clientX, clientY }: PointerEvent<HTMLElement>) {
      const frame = currentTarget.offsetParent?.getBoundingClientRect();
      if (!moved || !frame || !currentTarget.hasPointerCapture(pointerId)) return;
      set({ preview: moved(viewer.onFloor({ x: clientX - frame.left, y: clientY - frame.top })) });
    },
    onLostPointerCapture: () => editor.commit(),
    onKeyDown({ key }: KeyboardEvent) {
      const nudge = NUDGES[key];
      if (moved && nudge) editor.change(moved({ x: at.x + nudge.x, z: at.z + nudge.z }));
    },
  };
}

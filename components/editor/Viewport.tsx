import { type PointerEvent, type ReactNode, type RefObject, useRef, useState } from 'react';
import { type Combine, canSelect, type Spot } from '#game/editor/index.ts';
import { CourseOverlay } from './CourseOverlay.tsx';
import { useEditing } from './editor-context.ts';
import { Notices } from './Notices.tsx';
import { SelectionBar } from './SelectionBar.tsx';
import { StageOverlay } from './StageOverlay.tsx';
import { Toolbar } from './Toolbar.tsx';
import styles from './Viewport.module.css';

/** Pixels. A pointer that has moved further was orbiting, not clicking. */
const CLICK_SLOP = 5;

const spotOf = ({ nativeEvent }: PointerEvent): Spot => ({
  x: nativeEvent.offsetX,
  y: nativeEvent.offsetY,
});

function combineOf({ shiftKey, ctrlKey, altKey, metaKey }: PointerEvent, usual: Combine): Combine {
  if (ctrlKey || altKey || metaKey) return 'remove';
  return shiftKey ? 'add' : usual;
}

export function Viewport({
  canvas,
}: {
  readonly canvas: RefObject<HTMLCanvasElement | null>;
}): ReactNode {
  const { bench, state, set } = useEditing();
  const pressedAt = useRef<Spot>(null);
  const [pointer, setPointer] = useState<Spot | null>(null);
  const tool = canSelect(state) ? state.tool : 'orbit';

  function press(event: PointerEvent): void {
    bench?.endSelecting(!event.isPrimary);
    pressedAt.current = event.isPrimary && event.button === 0 ? spotOf(event) : null;
    if (pressedAt.current && tool !== 'orbit') {
      bench?.beginSelecting(pressedAt.current, combineOf(event, state.combine));
    }
  }

  function move(event: PointerEvent): void {
    if (tool === 'orbit' || !event.isPrimary) return;
    setPointer(spotOf(event));
    bench?.selectTo(spotOf(event));
  }

  function release(event: PointerEvent): void {
    const [from, to] = [pressedAt.current, spotOf(event)];
    pressedAt.current = null;
    bench?.endSelecting(event.type === 'pointercancel');
    setPointer(null);
    const isClick = from && Math.hypot(to.x - from.x, to.y - from.y) < CLICK_SLOP;
    if (isClick && tool === 'orbit' && state.tab === 'props')
      set({ chosen: bench?.propAt(to)?.id ?? null });
  }

  const from = pressedAt.current;
  return (
    <main className={styles.viewport} data-tool={tool}>
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label="The room. Drag to orbit; the arrow keys pan, and with Shift they orbit."
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={release}
        onPointerLeave={() => setPointer(null)}
      />
      <svg className={styles.marquee} aria-hidden="true">
        {tool === 'brush' && pointer && (
          <circle cx={pointer.x} cy={pointer.y} r={state.brushRadius} />
        )}
        {tool === 'box' && pointer && from && (
          <path d={`M${from.x} ${from.y}H${pointer.x}V${pointer.y}H${from.x}Z`} />
        )}
      </svg>
      {bench && state.tab === 'stage' && state.isPlan && <StageOverlay viewer={bench.viewer} />}
      {bench && state.tab === 'course' && state.isPlan && <CourseOverlay viewer={bench.viewer} />}
      {state.tab === 'cover' && <div className={styles.frame} />}
      {bench && <Toolbar />}
      <div className={styles.foot}>
        <Notices />
        {state.selection && canSelect(state) && <SelectionBar selection={state.selection} />}
      </div>
    </main>
  );
}

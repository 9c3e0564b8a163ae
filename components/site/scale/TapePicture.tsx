import Image from 'next/image';
import { type KeyboardEvent, type PointerEvent, useRef } from 'react';
import type { MeasuringView } from '#contracts/scale.ts';
import styles from './Scale.module.css';
import { aspectOf, type Spot } from './tape.ts';

export type Ends = Record<'start' | 'end', Spot>;

const STEP = 0.005;
const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const inside = (share: number) => Math.max(0, Math.min(share, 1));
const percent = (share: number) => `${100 * share}%`;

interface TapePictureProps {
  view: MeasuringView;
  ends: Ends;
  onMove(ends: Ends): void;
}

/** A line whose ends are dragged, or moved with the arrow keys. */
export function TapePicture({ view, ends, onMove }: TapePictureProps) {
  const frame = useRef<HTMLDivElement>(null);
  const move = (name: keyof Ends, x: number, y: number) =>
    onMove({ ...ends, [name]: { x: inside(x), y: inside(y) } });

  function drag(name: keyof Ends, { currentTarget, pointerId, clientX, clientY }: PointerEvent) {
    const box = frame.current?.getBoundingClientRect();
    if (!box || !currentTarget.hasPointerCapture(pointerId)) return;
    move(name, (clientX - box.left) / box.width, (clientY - box.top) / box.height);
  }

  function nudge(name: keyof Ends, event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const step = event.shiftKey ? 10 * STEP : STEP;
    move(name, ends[name].x + step * arrow.x, ends[name].y + step * arrow.y);
  }

  const { start, end } = ends;
  const aspect = aspectOf(view);
  return (
    <div
      ref={frame}
      className={styles.frame}
      style={{ aspectRatio: aspect, maxWidth: `${70 * aspect}vh` }}
    >
      <Image src={view.picture} alt="The room" fill draggable={false} />
      <svg aria-hidden="true">
        <line x1={percent(start.x)} y1={percent(start.y)} x2={percent(end.x)} y2={percent(end.y)} />
      </svg>
      {(['start', 'end'] as const).map((name) => (
        <button
          key={name}
          type="button"
          aria-label={`The tape’s ${name}`}
          style={{ left: percent(ends[name].x), top: percent(ends[name].y) }}
          onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
          onPointerMove={(event) => drag(name, event)}
          onKeyDown={(event) => nudge(name, event)}
        />
      ))}
    </div>
  );
}

import { type DOMAttributes, type PointerEvent, useRef } from 'react';
import type { Look } from '#game/client/backdrop.ts';

/** Radians for a drag across the element, and for one up it. The far wall follows the finger. */
const DRAG = { turn: Math.PI, tilt: 1.5 } as const;

/** Handlers for an element on which a drag turns a room, and a pinch zooms it. */
export function useOrbitDrag(look: (by: Look) => void): DOMAttributes<Element> {
  const fingers = useRef(new Map<number, { x: number; y: number }>());
  const touch = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    fingers.current.set(pointerId, { x: clientX, y: clientY });
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    fingers.current.delete(pointerId);
  };
  const drag = (event: PointerEvent): void => {
    const from = fingers.current.get(event.pointerId);
    if (!from) return;
    const { clientX: x, clientY: y } = event;
    const { clientWidth: width, clientHeight: height } = event.currentTarget;
    const other = [...fingers.current.values()].find((finger) => finger !== from);
    if (other) {
      const spread =
        Math.hypot(x - other.x, y - other.y) - Math.hypot(from.x - other.x, from.y - other.y);
      look({ zoom: spread / Math.min(width, height) });
    } else {
      look({ turn: (DRAG.turn * (x - from.x)) / width, tilt: (DRAG.tilt * (from.y - y)) / height });
    }
    touch(event);
  };
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    touch(event);
  };
  return { onPointerDown: press, onPointerMove: drag, onPointerUp: lift, onPointerCancel: lift };
}

import { Color, Vector3 } from 'three';
import { LAYOUT, type Marks, MOST_MARKS, SHAPES } from '#game/view/effects/marks.ts';

/** As they would be drawn for a camera that looks along -z. */
export function readMarks(marks: Marks) {
  const numbers = new Float32Array(MOST_MARKS * LAYOUT.stride);
  marks.sortInto(numbers, new Vector3(0, 0, -1));
  return Array.from({ length: marks.count }, (_, mark) => {
    const start = mark * LAYOUT.stride;
    const corners = [0, 1, 2, 3].map((corner) =>
      new Vector3().fromArray(numbers, start + 3 * corner),
    );
    return {
      corners,
      centre: corners[0].clone().lerp(corners[3], 0.5),
      shape: SHAPES[numbers[start + LAYOUT.style]],
      colour: new Color().fromArray(numbers, start + LAYOUT.ink),
      opacity: numbers[start + LAYOUT.ink + 3],
      head: numbers[start + LAYOUT.part + 1],
    };
  });
}

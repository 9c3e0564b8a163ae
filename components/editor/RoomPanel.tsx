import type { ReactNode } from 'react';
import { type ArenaEdit, BLANK_EDIT, type Placement } from '#contracts/edit.ts';
import { MOST_TILT_DEGREES, withScale } from '#game/editor/index.ts';
import { Action, Actions, Hint, Slider } from './Controls.tsx';
import { useEditing } from './editor-context.ts';

const TILT = [-MOST_TILT_DEGREES, MOST_TILT_DEGREES, 0.1] as const;
/** The size's slider counts doublings. */
const DOUBLINGS = 2;

export function RoomPanel(): ReactNode {
  const { editor, edit } = useEditing();
  const { floor, tilt, scale } = edit.placement;
  const placed = (changes: Partial<Placement>): ArenaEdit => ({
    ...edit,
    placement: { ...edit.placement, ...changes },
  });
  const doublings = Math.log2(scale);
  const widest = Math.max(DOUBLINGS, Math.abs(Math.log2(editor.edit.placement.scale)));
  return (
    <>
      <Hint>
        Fighters stand on the grid. Set it so that the floor is green all over: what is red lies
        under it. The red figure is 1.8 m tall.
      </Hint>
      <Slider
        label="Floor height"
        reading={`${Math.round(100 * floor * scale)} cm`}
        value={floor}
        range={[-1, 1, 0.005]}
        edited={(to) => placed({ floor: to })}
      />
      <Slider
        label="Tilt forwards"
        reading={`${tilt[0].toFixed(1)}°`}
        value={tilt[0]}
        range={TILT}
        edited={(to) => placed({ tilt: [to, tilt[1]] })}
      />
      <Slider
        label="Tilt sideways"
        reading={`${tilt[1].toFixed(1)}°`}
        value={tilt[1]}
        range={TILT}
        edited={(to) => placed({ tilt: [tilt[0], to] })}
      />
      <Slider
        label="Size"
        reading={`${Math.round(100 * scale)}%`}
        value={doublings}
        range={[-widest, widest, 0.01]}
        edited={(to) => withScale(editor.edit, 2 ** to)}
      />
      <Actions>
        <Action
          onClick={() => editor.change({ ...withScale(edit, 1), placement: BLANK_EDIT.placement })}
        >
          As it was found
        </Action>
      </Actions>
    </>
  );
}

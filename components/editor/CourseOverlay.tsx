import { type ReactNode, useState } from 'react';
import type { FloorPoint } from '#contracts/arena.ts';
import type { ArenaCourse } from '#contracts/course.ts';
import {
  type GateList,
  moveGate,
  removeGate,
  reorderStop,
  ringsOf,
  shownCourseOf,
  type Workbench,
  withCourse,
} from '#game/editor/index.ts';
import { Action, Actions } from './Controls.tsx';
import { useEditing } from './editor-context.ts';
import { planHandle } from './plan-handle.ts';
import styles from './Viewport.module.css';

const PAD_SIGNS = { boost: '»', hazard: '!' } as const;

/** The course's drawing, over the plan. */
export function CourseOverlay({ viewer }: { readonly viewer: Workbench['viewer'] }): ReactNode {
  const editing = useEditing();
  const { editor, edit } = editing;
  const [picked, pick] = useState<readonly [GateList, number] | null>(null);
  // Of the last whole step: the bot does not run again during a drag.
  const { play, fault, course: settled } = shownCourseOf(editor.edit, editor.setup);
  const course = edit.course ?? settled;
  const edited = (to: ArenaCourse) => withCourse(edit, editor.setup, to);
  const path = (points: readonly FloorPoint[]): string =>
    `M${points.map((point) => Object.values(viewer.onScreen(point)).join(' ')).join('L')}`;
  const [list, index = 0] = picked && course[picked[0]][picked[1]] ? picked : [];
  const reorder = (step: 1 | -1, text: string): ReactNode =>
    list === 'stops' && (
      <Action
        disabled={!course.stops[index + step]}
        onClick={() =>
          editor.change(edited(reorderStop(course, index, step))) && pick([list, index + step])
        }
      >
        {text}
      </Action>
    );
  const start = viewer.onScreen(play.spawns[0]);

  return (
    <>
      <svg className={styles.stage} aria-hidden="true" data-faulty={fault !== null}>
        <path className={styles.floor} d={ringsOf(play).map(path).join('')} />
        <path className={styles.route} d={path([play.spawns[0], ...course.stops])} />
        <circle cx={start.x} cy={start.y} r={7} fill="white" />
      </svg>
      {(['pads', 'stops'] as const).flatMap((name) =>
        course[name].map(({ kind, ...at }, order) => (
          <button
            // biome-ignore lint/suspicious/noArrayIndexKey: a gate is known by its place in its list
            key={`${name} ${order}`}
            {...planHandle(editing, viewer, at, (to) => edited(moveGate(course, name, order, to)))}
            data-gate={kind}
            aria-label={`${kind} ${order + 1}`}
            aria-pressed={list === name && index === order}
            onClick={() => pick([name, order])}
          >
            {kind === 'boost' || kind === 'hazard' ? PAD_SIGNS[kind] : order + 1}
          </button>
        )),
      )}
      {list && (
        <div className={styles.toolbar}>
          <Actions>
            <Action
              disabled={list === 'stops' && course.stops.length === 1}
              onClick={() => editor.change(edited(removeGate(course, list, index))) && pick(null)}
            >
              Remove it
            </Action>
            {reorder(-1, 'Sooner')}
            {reorder(1, 'Later')}
          </Actions>
        </div>
      )}
    </>
  );
}

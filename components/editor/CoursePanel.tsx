import type { ReactNode } from 'react';
import { MOST_PADS, MOST_STOPS } from '#contracts/course.ts';
import { addGate, type CourseGate, shownCourseOf, withCourse } from '#game/editor/index.ts';
import { Action, Actions, Hint } from './Controls.tsx';
import { useEditing } from './editor-context.ts';
import styles from './Viewport.module.css';

export function CoursePanel(): ReactNode {
  const { editor } = useEditing();
  const { edit, setup } = editor;
  const { play, course, fault } = shownCourseOf(edit, setup);
  const [first, second] = play.spawns;
  const middle = { x: (first.x + second.x) / 2, z: (first.z + second.z) / 2 };
  const adder = (kind: CourseGate['kind'], isFull: boolean): ReactNode => (
    <Action
      disabled={isFull}
      onClick={() => editor.change(withCourse(edit, setup, addGate(course, { kind, ...middle })))}
    >
      Add a {kind}
    </Action>
  );
  return (
    <>
      <Hint>
        A time trial starts at the white dot, and goes by the numbers: blue checkpoints to reach,
        and gold targets to break. A target on a published prop is that prop. Green pads boost, and
        red ones burn. Drag any of them, or click one to remove or reorder it.
      </Hint>
      <Actions>
        {adder('checkpoint', course.stops.length >= MOST_STOPS)}
        {adder('target', course.stops.length >= MOST_STOPS)}
        {adder('boost', course.pads.length >= MOST_PADS)}
        {adder('hazard', course.pads.length >= MOST_PADS)}
        <Action disabled={!edit.course} onClick={() => editor.change({ ...edit, course: null })}>
          Make it for me
        </Action>
      </Actions>
      {fault ? (
        <p role="alert" className={styles.card}>
          {fault} It can’t be published like this.
        </p>
      ) : (
        <Hint>
          {edit.course ? 'A bot has finished your course.' : 'This course was made from the floor.'}{' '}
          Any change to the course, the stage or the props starts a new leaderboard.
        </Hint>
      )}
    </>
  );
}

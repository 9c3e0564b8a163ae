/** What components may use of the editor. */
export { LONGEST_PROP_NAME } from '#game/edit/checks.ts';
export * from '#game/edit/course.ts';
export * from '#game/edit/layout.ts';
export { layoutFaultOf } from '#game/edit/layout-checks.ts';
export { MOST_TILT_DEGREES, withScale } from '#game/edit/placement.ts';
export * from '#game/edit/props.ts';
export { complement, intersection, readSet, type SplatSet, sizeOf } from '#game/edit/splat-set.ts';
export { shownCourseOf, withCourse } from './course.ts';
export { Editor } from './editor.ts';
export type { Spot } from './picking.ts';
export {
  type Combine,
  canSelect,
  chosenOf,
  type EditorState,
  editOf,
  isDrawn,
  layoutOf,
  TABS,
  type Tab,
  type Tool,
} from './state.ts';
export { Workbench } from './workbench.ts';

/** The editor's picture: it follows the store, and turns gestures on the canvas into selections. */

import { SplatMesh } from '@sparkjsdev/spark';
import { Box3, Vector3 } from 'three';
import type { CapturePose } from '#contracts/arena.ts';
import { EDITOR_SPLATS, type EditProp } from '#contracts/edit.ts';
import {
  intersection,
  readSet,
  type SplatSet,
  sizeOf,
  union,
  without,
} from '#game/edit/splat-set.ts';
import { probeGraphics } from '#game/view/gpu.ts';
import { Downloads } from '#game/view/loading/download.ts';
import { boundsOf, kilogramsIn, matrixOf } from './cloud.ts';
import type { Editor } from './editor.ts';
import { MARKS } from './marks.ts';
import { Projection, type Spot } from './picking.ts';
import { type Combine, canSelect, type EditorState, editOf, layoutOf, marksOf } from './state.ts';
import { vantageOn } from './vantage.ts';
import { Viewer } from './viewer.ts';

/** Metres. */
const PLAN_MARGIN = 1.2;
const OPENING = { aim: 0.7, eye: 2.1, back: 2.8 };
const CLICK_RADIUS = 10;

interface Gesture {
  readonly projection: Projection;
  readonly combine: Combine;
  readonly before: SplatSet | null;
  readonly start: Spot;
  last: Spot;
  swept: SplatSet;
}

export class Workbench {
  readonly viewer: Viewer;
  readonly #editor: Editor;
  #shown: EditorState | null = null;
  #gesture: Gesture | null = null;

  /** Rejects with a message for the owner. It lasts until `signal` aborts. */
  static async open(
    editor: Editor,
    canvas: HTMLCanvasElement,
    signal: AbortSignal,
  ): Promise<Workbench> {
    const { store, setup } = editor;
    probeGraphics();
    const downloads = new Downloads(
      (fraction) => store.update({ loading: { name: 'loading', fraction } }),
      signal,
    );
    const file = {
      name: 'the room',
      url: `${setup.url}/${EDITOR_SPLATS}`,
      bytes: setup.splats.bytes,
    };
    const splats = await downloads.load(file, (content) => parseSplats(content, EDITOR_SPLATS));
    signal.throwIfAborted();
    if (splats.numSplats !== setup.splats.count)
      throw new Error('The room that loaded is not this draft’s.');
    const viewer = new Viewer(canvas, splats, () => store.update({ moves: store.get().moves + 1 }));
    const bench = new Workbench(editor, viewer);
    const observer = new ResizeObserver(() =>
      viewer.resize(canvas.clientWidth, canvas.clientHeight),
    );
    observer.observe(canvas);
    const unsubscribe = store.subscribe(() => bench.#follow());
    signal.addEventListener('abort', () => {
      unsubscribe();
      observer.disconnect();
      viewer.dispose();
    });
    bench.showRoom();
    return bench;
  }

  private constructor(editor: Editor, viewer: Viewer) {
    this.#editor = editor;
    this.viewer = viewer;
  }

  /** From behind the fight's camera. */
  showRoom(): void {
    const { spawns, fighterScale } = layoutOf(this.#editor.edit, this.#editor.setup);
    const [first, second] = spawns;
    const size = Math.sqrt(fighterScale);
    const target = new Vector3(
      (first.x + second.x) / 2,
      OPENING.aim * size,
      (first.z + second.z) / 2,
    );
    const back = new Vector3(first.z - second.z, 0, second.x - first.x).setLength(
      OPENING.back * size,
    );
    this.#look(back.add(target).setY(OPENING.eye * size), target);
  }

  showProp({ splats }: EditProp): void {
    const { edit, setup } = this.#editor;
    const bounds = boundsOf(this.viewer.cloud, readSet(splats, setup.splats.count), edit.placement);
    const eye = vantageOn(bounds, setup.capturePath, matrixOf(edit.placement));
    this.#look(eye, bounds.getCenter(new Vector3()));
  }

  showPose({ position, forward }: CapturePose): void {
    const toArena = matrixOf(this.#editor.edit.placement);
    const eye = new Vector3(...position).applyMatrix4(toArena);
    this.#look(eye, new Vector3(...forward).transformDirection(toArena).multiplyScalar(2).add(eye));
  }

  kilogramsOf(splats: SplatSet): number {
    return kilogramsIn(boundsOf(this.viewer.cloud, splats, this.#editor.edit.placement));
  }

  /** The prop that most of what shows there belongs to. */
  propAt(spot: Spot): EditProp | undefined {
    const near = this.#project().underBrush(spot, spot, CLICK_RADIUS, false);
    const { props } = this.#editor.edit;
    const shares = props.map(({ splats }) =>
      sizeOf(intersection(near, readSet(splats, near.length))),
    );
    const most = Math.max(...shares);
    return most > sizeOf(near) / 4 ? props[shares.indexOf(most)] : undefined;
  }

  beginSelecting(start: Spot, combine: Combine): void {
    const before = this.#editor.store.get().selection;
    const swept = new Uint8Array(this.viewer.cloud.count);
    this.#gesture = { projection: this.#project(), combine, before, start, last: start, swept };
    this.selectTo(start);
  }

  selectTo(spot: Spot): void {
    const gesture = this.#gesture;
    if (!gesture) return;
    const { store } = this.#editor;
    const { tool, through, brushRadius } = store.get();
    const { projection, start, last, before, combine } = gesture;
    gesture.swept =
      tool === 'box'
        ? projection.inBox(start, spot, through)
        : union(gesture.swept, projection.underBrush(last, spot, brushRadius, through));
    gesture.last = spot;
    const kept = (combine !== 'replace' && before) || new Uint8Array(gesture.swept.length);
    const selection = (combine === 'remove' ? without : union)(kept, gesture.swept);
    store.update({ selection: selection.includes(1) ? selection : null });
  }

  /** A second finger calls it off, since two fingers move the camera. */
  endSelecting(isCalledOff: boolean): void {
    if (isCalledOff && this.#gesture)
      this.#editor.store.update({ selection: this.#gesture.before });
    this.#gesture = null;
  }

  #look(position: Vector3, target: Vector3): void {
    this.#editor.store.update({ isPlan: false });
    this.viewer.lookFrom(position, target);
  }

  #project(): Projection {
    const { cloud } = this.viewer;
    const hidden = marksOf(this.#editor.store.get(), cloud.count).map(
      (mark) => mark & MARKS.hidden,
    );
    return new Projection(cloud, this.viewer.lens(), hidden);
  }

  #follow(): void {
    const [before, state] = [this.#shown, this.#editor.store.get()];
    this.#shown = state;
    const changed = (...keys: (keyof EditorState)[]): boolean =>
      keys.some((key) => state[key] !== before?.[key]);
    const edit = editOf(state);
    if (changed('isPlan')) this.viewer.showPlan(state.isPlan ? this.#floor() : null);
    if (
      changed('isPlan', 'tab', 'tool') ||
      edit.placement !== (before && editOf(before).placement)
    ) {
      this.viewer.show({
        placement: edit.placement,
        isSelecting: canSelect(state) && state.tool !== 'orbit',
        showsFloor: state.tab === 'room',
        isWhole: state.tab === 'cover',
      });
    }
    if (changed('history', 'tab', 'selection', 'chosen', 'props', 'showsErased')) {
      this.viewer.setMarks(marksOf(state, this.viewer.cloud.count));
    }
  }

  #floor(): Box3 {
    const { stage, fighterScale } = layoutOf(this.#editor.edit, this.#editor.setup);
    const corners = stage.outline.map(({ x, z }) => new Vector3(x, 0, z));
    return new Box3().setFromPoints(corners).expandByScalar(PLAN_MARGIN * fighterScale);
  }
}

async function parseSplats(file: ArrayBuffer, fileName: string): Promise<SplatMesh> {
  const splats = new SplatMesh({ fileBytes: file, fileName, editable: false, raycastable: false });
  await splats.initialized;
  return splats;
}

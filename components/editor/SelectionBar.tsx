import { type ReactNode, useMemo } from 'react';
import { HEAVIEST_PROP } from '#contracts/arena.ts';
import type { ArenaEdit } from '#contracts/edit.ts';
import {
  addToProp,
  chosenOf,
  complement,
  erase,
  intersection,
  makeProp,
  newId,
  readSet,
  removeFromProp,
  restore,
  type SplatSet,
  sizeOf,
  splitProp,
} from '#game/editor/index.ts';
import { Action, Actions } from './Controls.tsx';
import { useEditing } from './editor-context.ts';
import styles from './Viewport.module.css';

/** What can be done with the selected splats. */
export function SelectionBar({ selection }: { readonly selection: SplatSet }): ReactNode {
  const { editor, bench, state, edit, set } = useEditing();
  const chosen = chosenOf(state);
  const size = useMemo(() => sizeOf(selection), [selection]);
  const inChosen = useMemo(
    () => (chosen ? sizeOf(intersection(selection, readSet(chosen.splats, selection.length))) : 0),
    [selection, chosen],
  );
  const apply = (next: ArenaEdit, id = state.chosen) =>
    editor.change(next, { selection: null, chosen: id });
  const kilograms = (): number => Math.min(bench?.kilogramsOf(selection) ?? 1, HEAVIEST_PROP);
  return (
    <section aria-label="Selection" className={styles.card}>
      <output>{size.toLocaleString('en')} splats</output>
      <Actions>
        {state.tab === 'props' && (
          <Action
            strong={!chosen}
            onClick={() => apply(makeProp(edit, selection, kilograms()), newId(edit))}
          >
            Make a prop
          </Action>
        )}
        {state.tab === 'props' && chosen && (
          <>
            <Action
              disabled={inChosen === size}
              onClick={() => apply(addToProp(edit, chosen, selection))}
            >
              Add to {chosen.name}
            </Action>
            <Action
              disabled={inChosen === 0}
              onClick={() => apply(removeFromProp(edit, chosen, selection))}
            >
              Remove from it
            </Action>
            <Action
              disabled={inChosen === 0}
              onClick={() => apply(splitProp(edit, chosen, selection))}
            >
              Split off
            </Action>
          </>
        )}
        {state.tab === 'erase' && (
          <>
            <Action strong title="Key: Delete" onClick={() => apply(erase(edit, selection))}>
              Erase
            </Action>
            <Action
              title="Erase all else"
              onClick={() => apply(erase(edit, complement(selection)))}
            >
              Crop to this
            </Action>
            {state.showsErased && (
              <Action onClick={() => apply(restore(edit, selection))}>Restore</Action>
            )}
          </>
        )}
        <Action title="Key: Esc" onClick={() => set({ selection: null })}>
          Deselect
        </Action>
      </Actions>
    </section>
  );
}

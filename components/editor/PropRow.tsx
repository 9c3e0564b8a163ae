import Image from 'next/image';
import { type FocusEvent, type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { HEAVIEST_PROP, HEAVIEST_THROWN } from '#contracts/arena.ts';
import type { EditProp } from '#contracts/edit.ts';
import { changeProp, LONGEST_PROP_NAME, mergeProps } from '#game/editor/index.ts';
import { Action } from './Controls.tsx';
import { useEditing } from './editor-context.ts';
import styles from './Props.module.css';

const PICTURE_SIDE = 52;

export function PropRow({ prop }: { readonly prop: EditProp }): ReactNode {
  const { editor, bench, state, edit, set } = useEditing();
  const { id, name, status, kilograms } = prop;
  const isChosen = state.chosen === id;
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isChosen) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isChosen]);

  const decide = (to: EditProp['status']) =>
    editor.change(changeProp(edit, id, { status: status === to ? 'suggested' : to }));
  function choose(): void {
    set({ chosen: isChosen ? null : id });
    if (!isChosen) bench?.showProp(prop);
  }
  return (
    <li ref={row} data-status={status} data-chosen={isChosen}>
      <button type="button" className={styles.title} aria-expanded={isChosen} onClick={choose}>
        {editor.setup.pictured.includes(id) ? (
          <Image
            src={`${editor.setup.url}/${id}.jpg`}
            alt=""
            width={PICTURE_SIDE}
            height={PICTURE_SIDE}
          />
        ) : (
          <i aria-hidden="true">{[...name][0]}</i>
        )}
        <b>{name}</b>
        <small>
          {kilograms} kg, to {kilograms > HEAVIEST_THROWN ? 'smash' : 'throw'}
        </small>
      </button>
      <Action
        aria-label={`Accept ${name}`}
        title="Accept"
        aria-pressed={status === 'accepted'}
        onClick={() => decide('accepted')}
      >
        <Icon path="M2 8.5l4 4 8-9" />
      </Action>
      <Action
        aria-label={`Reject ${name}`}
        title="Reject"
        aria-pressed={status === 'rejected'}
        onClick={() => decide('rejected')}
      >
        <Icon path="M3 3l10 10M13 3L3 13" />
      </Action>
      {isChosen && <Details key={`${name} ${kilograms}`} prop={prop} />}
    </li>
  );
}

function Icon({ path }: { readonly path: string }): ReactNode {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

function Details({ prop }: { readonly prop: EditProp }): ReactNode {
  const { editor, edit } = useEditing();
  const others = edit.props.filter(({ id }) => id !== prop.id);

  /** What was typed counts once the field is left, and is put back if it is refused. */
  const typed = (read: (input: HTMLInputElement) => Partial<EditProp>) => ({
    onBlur({ target }: FocusEvent<HTMLInputElement>) {
      editor.change(changeProp(editor.edit, prop.id, read(target)));
      target.value = target.defaultValue;
    },
    onKeyDown: (event: KeyboardEvent<HTMLInputElement>) =>
      event.key === 'Enter' && event.currentTarget.blur(),
  });
  const weightIn = ({ valueAsNumber }: HTMLInputElement): number =>
    Math.min(Math.max(Math.round(valueAsNumber) || prop.kilograms, 1), HEAVIEST_PROP);

  function merge(id: string): void {
    const other = others.find((it) => it.id === id);
    if (other) editor.change(mergeProps(edit, prop, other, editor.setup.splats.count));
  }
  return (
    <div className={styles.details}>
      <label>
        Name
        <input
          defaultValue={prop.name}
          maxLength={LONGEST_PROP_NAME}
          {...typed(({ value }) => ({ name: value.trim() }))}
        />
      </label>
      <label
        title={`Over ${HEAVIEST_THROWN} kg it cannot be lifted, and breaks under a wall splat`}
      >
        Kilograms
        <input
          type="number"
          min={1}
          max={HEAVIEST_PROP}
          defaultValue={prop.kilograms}
          {...typed((input) => ({ kilograms: weightIn(input) }))}
        />
      </label>
      {others.length > 0 && (
        <select aria-label="Merge with" value="" onChange={({ target }) => merge(target.value)}>
          <option value="">Merge with…</option>
          {others.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

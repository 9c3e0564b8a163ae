/** The editor's small controls. */
import type { ComponentProps, ReactNode } from 'react';
import type { ArenaEdit } from '#contracts/edit.ts';
import styles from './Controls.module.css';
import { useEditing } from './editor-context.ts';

export function Action({
  strong,
  ...button
}: { strong?: boolean } & ComponentProps<'button'>): ReactNode {
  return <button type="button" className={styles.action} data-strong={strong} {...button} />;
}

export function Actions({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}

export function Hint({ children }: { readonly children: ReactNode }): ReactNode {
  return <p className={styles.hint}>{children}</p>;
}

interface SegmentsProps<Value extends string> {
  readonly label: string;
  readonly options: readonly (readonly [value: Value, text: string, title?: string])[];
  readonly value: Value;
  onChoose(value: NoInfer<Value>): void;
}

export function Segments<Value extends string>({
  label,
  options,
  value,
  onChoose,
}: SegmentsProps<Value>): ReactNode {
  return (
    <fieldset className={styles.segments} aria-label={label}>
      {options.map(([option, text, title]) => (
        <button
          key={text}
          type="button"
          title={title}
          aria-pressed={option === value}
          onClick={() => onChoose(option)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

interface SliderProps {
  readonly label: string;
  readonly reading: string;
  readonly value: number;
  readonly range: readonly [least: number, most: number, step: number];
  edited(value: number): ArenaEdit;
}

/** The picture follows it, and the whole drag is one step to undo. */
export function Slider({
  label,
  reading,
  value,
  range: [min, max, step],
  edited,
}: SliderProps): ReactNode {
  const { editor, set } = useEditing();
  const commit = (): void => editor.commit();
  return (
    <label className={styles.slider}>
      <span>{label}</span>
      <output>{reading}</output>
      <input
        type="range"
        aria-label={label}
        {...{ min, max, step, value }}
        onChange={({ target }) => set({ preview: edited(target.valueAsNumber) })}
        onPointerUp={commit}
        onKeyUp={commit}
        onBlur={commit}
      />
    </label>
  );
}

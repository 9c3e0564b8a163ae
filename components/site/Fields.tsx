import type { ComponentProps, ReactNode } from 'react';
import styles from './Form.module.css';

export function Field({ label, ...input }: { label: string } & ComponentProps<'input'>) {
  return (
    <label className={styles.field}>
      <span className={styles.label}>{label}</span>
      <input className={styles.input} required {...input} />
    </label>
  );
}

export function Select({ label, ...select }: { label: string } & ComponentProps<'select'>) {
  return (
    <label className={styles.field}>
      <span className={styles.label}>{label}</span>
      <select className={styles.input} {...select} />
    </label>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  name: string;
  options: readonly { value: Value; title?: string; hint: ReactNode }[];
  /** With `onChoose` the caller keeps it up to date; without, it is only where the form starts. */
  chosen: Value;
  onChoose?(value: Value): void;
}

/** Radio buttons drawn as tiles. */
export function Choice<Value extends string>(props: ChoiceProps<Value>) {
  const { label, name, options, chosen, onChoose } = props;
  return (
    <fieldset className={styles.choice}>
      <legend className={styles.label}>{label}</legend>
      {options.map(({ value, title = value, hint }) => (
        <label key={value} className={styles.option}>
          <input
            type="radio"
            name={name}
            value={value}
            {...(onChoose
              ? { checked: value === chosen, onChange: () => onChoose(value) }
              : { defaultChecked: value === chosen })}
          />
          <b>{title}</b>
          <span>{hint}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function Alert({ children }: { children: ReactNode }) {
  return (
    <p role="alert" className={styles.alert}>
      {children}
    </p>
  );
}

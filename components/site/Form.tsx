'use client';

import { type ReactNode, type SubmitEvent, startTransition, useActionState } from 'react';
import { Button, type ButtonLook, Buttons } from './Button.tsx';
import { Alert } from './Fields.tsx';
import styles from './Form.module.css';

export interface FormOutcome {
  error?: string;
}

export type FormAction = (form: FormData) => Promise<FormOutcome>;

function useForm(action: FormAction, question?: string) {
  const [outcome, send, isBusy] = useActionState(
    (_: FormOutcome | null, form: FormData) => action(form),
    null,
  );
  // Sent by hand, since React empties a form after its action, also after a rejection.
  function onSubmit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    if (question === undefined || confirm(question)) startTransition(() => send(form));
  }
  return { outcome: isBusy ? null : outcome, isBusy, form: { action: send, onSubmit } };
}

interface FormProps {
  action: FormAction;
  submit: string;
  /** Shown after a success that stays on the page. */
  success?: string;
  children: ReactNode;
}

export function Form({ action, submit, success, children }: FormProps) {
  const { outcome, isBusy, form } = useForm(action);
  return (
    <form className={styles.form} {...form}>
      {children}
      {outcome?.error && <Alert>{outcome.error}</Alert>}
      <Buttons>
        <Button type="submit" disabled={isBusy}>
          {submit}
        </Button>
        <span role="status" className={styles.success}>
          {outcome && !outcome.error && success}
        </span>
      </Buttons>
    </form>
  );
}

interface ActionButtonProps extends ButtonLook {
  action: FormAction;
  /** Asked first, for what cannot be undone. */
  question?: string;
  children: ReactNode;
}

export function ActionButton({ action, question, ...button }: ActionButtonProps) {
  const { outcome, isBusy, form } = useForm(action, question);
  return (
    <form className={styles.single} {...form}>
      <Button type="submit" disabled={isBusy} {...button} />
      {outcome?.error && <Alert>{outcome.error}</Alert>}
    </form>
  );
}

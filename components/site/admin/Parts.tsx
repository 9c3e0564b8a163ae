/** Small things that several admin pages show. */
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { Person } from '#contracts/admin.ts';
import { LONGEST_NOTE } from '#contracts/moderation.ts';
import { Field } from '../Fields.tsx';
import { Form, type FormAction } from '../Form.tsx';
import styles from './Admin.module.css';

export function Empty({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className={styles.empty}>
      <b>{title}</b>
      <p>{children}</p>
    </div>
  );
}

export function Who({ person, otherwise }: { person: Person | null; otherwise?: string }) {
  if (person === null) return otherwise ?? 'the command line';
  return (
    <Link href={`/admin/accounts/${person.id}`} title={person.email} prefetch={false}>
      {person.name}
    </Link>
  );
}

export function Hint({ children }: { children: ReactNode }) {
  return <p className={styles.hint}>{children}</p>;
}

export function Fold({ title, children }: { title: string; children: ReactNode }) {
  return (
    <details className={styles.fold}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

export function ReasonForm({ action, submit }: { action: FormAction; submit: string }) {
  return (
    <Form action={action} submit={submit}>
      <Field label="Reason, which they will see" name="reason" maxLength={LONGEST_NOTE} />
    </Form>
  );
}

interface Figure {
  title: string;
  value: string | number;
  hint: ReactNode;
}

export function Figures({ figures }: { figures: readonly Figure[] }) {
  return (
    <dl className={styles.figures}>
      {figures.map(({ title, value, hint }) => (
        <div key={title}>
          <dt>{title}</dt>
          <dd>
            <b>{value}</b>
            <span className={styles.hint}>{hint}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

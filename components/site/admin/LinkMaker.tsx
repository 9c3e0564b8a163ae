'use client';

import { type ReactNode, useState } from 'react';
import { Buttons } from '../Button.tsx';
import { CopyLink, reachable } from '../CopyLink.tsx';
import { Form, type FormOutcome } from '../Form.tsx';
import styles from './Admin.module.css';

export interface LinkOutcome extends FormOutcome {
  link?: string;
}

interface LinkMakerProps {
  make(form: FormData): Promise<LinkOutcome>;
  submit: string;
  children: ReactNode;
}

/** A form whose answer is a secret link. */
export function LinkMaker({ make, submit, children }: LinkMakerProps) {
  const [link, setLink] = useState<string>();
  async function action(form: FormData) {
    const outcome = await make(form);
    setLink(outcome.link);
    return outcome;
  }
  return (
    <>
      <Form action={action} submit={submit}>
        {children}
      </Form>
      {link && (
        <div className={styles.secret} role="status">
          <p>Copy it now. It is not shown again.</p>
          <code>{reachable(link)}</code>
          <Buttons>
            <CopyLink link={link} />
          </Buttons>
        </div>
      )}
    </>
  );
}

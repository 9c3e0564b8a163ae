'use client';

import { useState, useTransition } from 'react';
import type { Member, SignUpDecision } from '#contracts/admin.ts';
import { LONGEST_NOTE } from '#contracts/moderation.ts';
import { Button, Buttons } from '../Button.tsx';
import { Alert } from '../Fields.tsx';
import fields from '../Form.module.css';
import type { FormOutcome } from '../Form.tsx';
import { LocalTime } from '../LocalTime.tsx';
import rows from '../Rows.module.css';
import { Rows } from '../Rows.tsx';
import styles from './ApprovalQueue.module.css';

interface ApprovalQueueProps {
  waiting: readonly Member[];
  decide(ids: string[], decision: SignUpDecision, note: string): Promise<FormOutcome>;
}

export function ApprovalQueue({ waiting, decide }: ApprovalQueueProps) {
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const [note, setNote] = useState('');
  const [error, setError] = useState<string>();
  const [isBusy, start] = useTransition();
  const all = waiting.map(({ id }) => id);
  const chosen = all.filter((id) => ticked.includes(id));

  function send(ids: string[], decision: SignUpDecision) {
    start(async () => {
      const outcome = await decide(ids, decision, note);
      setError(outcome.error);
      if (!outcome.error && decision === 'rejected') setNote('');
    });
  }

  const buttons = (ids: string[], whom = '') => (
    <Buttons>
      <Button size="small" disabled={ids.length === 0} onClick={() => send(ids, 'approved')}>
        Approve {whom}
      </Button>
      <Button size="small" quiet disabled={ids.length === 0} onClick={() => send(ids, 'rejected')}>
        Reject {whom}
      </Button>
    </Buttons>
  );

  return (
    <fieldset className={styles.queue} disabled={isBusy} aria-label="Approval queue">
      <div className={styles.bulk}>
        <label className={styles.pick}>
          <input
            type="checkbox"
            checked={chosen.length === all.length}
            onChange={({ target }) => setTicked(target.checked ? all : [])}
          />
          Choose all
        </label>
        <input
          className={fields.input}
          aria-label="Note for those you reject"
          placeholder="Note for those you reject"
          maxLength={LONGEST_NOTE}
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
        {buttons(chosen, String(chosen.length))}
      </div>
      {error && <Alert>{error}</Alert>}
      <Rows>
        {waiting.map(({ id, name, email, createdAt }) => (
          <li key={id} className={rows.row}>
            <label className={styles.pick}>
              <input
                type="checkbox"
                checked={chosen.includes(id)}
                onChange={({ target }) =>
                  setTicked(target.checked ? [...chosen, id] : chosen.filter((it) => it !== id))
                }
              />
              <span className={rows.what}>
                <b>{name}</b>
                <span>
                  {email} · <LocalTime at={createdAt} />
                </span>
              </span>
            </label>
            {buttons([id])}
          </li>
        ))}
      </Rows>
    </fieldset>
  );
}

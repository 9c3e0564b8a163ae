'use client';

import { useState } from 'react';
import { LONGEST_REPORT, REPORT_REASONS, type ThingKind } from '#contracts/moderation.ts';
import fields from './Form.module.css';
import { Form, type FormOutcome } from './Form.tsx';
import styles from './ReportForm.module.css';

interface ReportFormProps {
  kind: ThingKind;
  id: string;
  /** `reportAction` from app/actions/reports.ts, which a component may not import. */
  send(kind: ThingKind, id: string, form: FormData): Promise<FormOutcome>;
}

export function ReportForm({ kind, id, send }: ReportFormProps) {
  const [isSent, setSent] = useState(false);
  async function report(form: FormData) {
    const outcome = await send(kind, id, form);
    setSent(!outcome.error);
    return outcome;
  }
  return (
    <details className={styles.report}>
      <summary>Report this {kind}</summary>
      <div className={styles.body}>
        <p role="status">
          {isSent
            ? 'Thank you. An admin will look at it.'
            : 'Only admins read a report. Who sent it is not kept.'}
        </p>
        {!isSent && (
          <Form action={report} submit="Send report">
            <fieldset className={styles.reasons}>
              <legend className={fields.label}>What is wrong</legend>
              {Object.entries(REPORT_REASONS).map(([reason, words]) => (
                <label key={reason}>
                  <input type="radio" name="reason" value={reason} required />
                  {words}
                </label>
              ))}
            </fieldset>
            <label className={fields.field}>
              <span className={fields.label}>Details (optional)</span>
              <textarea className={fields.input} name="text" rows={3} maxLength={LONGEST_REPORT} />
            </label>
          </Form>
        )}
      </div>
    </details>
  );
}

import {
  type Invitation,
  LONGEST_INVITATION_DAYS,
  LONGEST_LABEL,
  MOST_INVITED,
} from '#contracts/admin.ts';
import { Field } from '../Fields.tsx';
import { ActionButton, type FormOutcome } from '../Form.tsx';
import { LocalTime } from '../LocalTime.tsx';
import { Panel } from '../Page.tsx';
import { Row, Rows } from '../Rows.tsx';
import styles from './Admin.module.css';
import { LinkMaker, type LinkOutcome } from './LinkMaker.tsx';
import { Empty, Who } from './Parts.tsx';

export function InvitationForm({ invite }: { invite(form: FormData): Promise<LinkOutcome> }) {
  const number = { type: 'number', min: 1 };
  return (
    <Panel title="New link">
      <LinkMaker make={invite} submit="Make link">
        <Field
          label="Label"
          name="label"
          placeholder="Thursday games night"
          maxLength={LONGEST_LABEL}
          required={false}
        />
        <div className={styles.pair}>
          <Field label="People" name="uses" {...number} max={MOST_INVITED} defaultValue={1} />
          <Field
            label="Days"
            name="days"
            {...number}
            max={LONGEST_INVITATION_DAYS}
            defaultValue={7}
          />
        </div>
      </LinkMaker>
    </Panel>
  );
}

interface InvitationListProps {
  invitations: readonly Invitation[];
  revoke(hash: string): Promise<FormOutcome>;
}

export function InvitationList({ invitations, revoke }: InvitationListProps) {
  if (invitations.length === 0) {
    return <Empty title="No open links">A link is listed here until it expires.</Empty>;
  }
  return (
    <Rows>
      {invitations.map(({ hash, label, by, usesLeft, expiresAt }) => (
        <Row
          key={hash}
          title={label || 'No label'}
          detail={
            <>
              By <Who person={by} /> · until <LocalTime at={expiresAt} />
            </>
          }
          state={usesLeft > 0 ? `${usesLeft} left` : 'used up'}
          tone={usesLeft > 0 ? 'good' : 'muted'}
        >
          <ActionButton action={revoke.bind(null, hash)} size="small" quiet>
            {usesLeft > 0 ? 'Revoke' : 'Remove'}
          </ActionButton>
        </Row>
      ))}
    </Rows>
  );
}

/** What an admin can do to one account. */
import type { Quota } from '#contracts/account.ts';
import { GIGABYTE, type Member } from '#contracts/admin.ts';
import { describeBytes } from '#contracts/bytes.ts';
import { Field } from '../Fields.tsx';
import { ActionButton, Form, type FormAction } from '../Form.tsx';
import { Panel } from '../Page.tsx';
import styles from './Admin.module.css';
import { Figures, Hint, ReasonForm } from './Parts.tsx';

const STANDINGS = {
  pending: 'They are waiting, and cannot upload yet.',
  approved:
    'They can upload. A suspension stops that at once, and hides all that they have shared.',
  rejected: 'They cannot upload.',
  suspended: 'They cannot upload, and all that they have shared is hidden.',
};

interface StandingPanelProps {
  member: Member;
  isSelf: boolean;
  approve: FormAction;
  suspend: FormAction;
  reinstate: FormAction;
}

export function StandingPanel({ member, isSelf, approve, suspend, reinstate }: StandingPanelProps) {
  const { approval, approvalNote } = member;
  const controls = {
    pending: <ActionButton action={approve}>Approve</ActionButton>,
    rejected: <ActionButton action={approve}>Approve after all</ActionButton>,
    approved: <ReasonForm action={suspend} submit="Suspend" />,
    suspended: <ActionButton action={reinstate}>Reinstate</ActionButton>,
  };
  return (
    <Panel title={approval}>
      <p>{isSelf ? 'This is you. Only another admin can suspend you.' : STANDINGS[approval]}</p>
      {approvalNote && <p className={`${styles.quote} ${styles.stack}`}>{approvalNote}</p>}
      {!isSelf && <div key={approval}>{controls[approval]}</div>}
    </Panel>
  );
}

export function RolePanel(props: { member: Member; isSelf: boolean; switchRole: FormAction }) {
  const { member, isSelf, switchRole } = props;
  const isAdmin = member.role === 'admin';
  const question = isAdmin
    ? undefined
    : `Make ${member.email} an admin? They can then do all that you can, also to your account.`;
  const obstacle =
    (isSelf && 'Only another admin can demote you, so there is always one left.') ||
    (!isAdmin && member.approval !== 'approved' && 'Only an approved account can be an admin.');
  return (
    <Panel title={`Role: ${member.role}`}>
      <p>Admins manage accounts, jobs and reports. They do not see into private rooms.</p>
      {obstacle ? (
        <Hint>{obstacle}</Hint>
      ) : (
        <ActionButton action={switchRole} question={question} quiet>
          {isAdmin ? 'Make a member' : 'Make an admin'}
        </ActionButton>
      )}
    </Panel>
  );
}

export function QuotaUse({ allowed, used }: { allowed: Quota; used: Quota }) {
  const figure = (title: string, name: keyof Quota, write: (value: number) => string = String) => {
    return { title, value: write(used[name]), hint: `of ${write(allowed[name])}` };
  };
  const figures = [
    figure('Stored', 'bytes', describeBytes),
    figure('Unfinished jobs', 'unfinishedJobs'),
    figure('Uploads in a day', 'uploadsPerDay'),
  ];
  return <Figures figures={figures} />;
}

interface QuotaPanelProps {
  own: Record<keyof Quota, number | null>;
  usual: Quota;
  save: FormAction;
}

export function QuotaPanel({ own, usual, save }: QuotaPanelProps) {
  const field = (label: string, name: string, quota: keyof Quota, unit = 1) => (
    <Field
      label={label}
      name={name}
      type="number"
      min={0}
      step={unit === 1 ? 1 : 'any'}
      required={false}
      placeholder={String(usual[quota] / unit)}
      defaultValue={own[quota] === null ? '' : own[quota] / unit}
    />
  );
  return (
    <Panel title="Quotas">
      <Form action={save} submit="Save quotas" success="Saved">
        <div className={styles.pair}>
          {field('Storage in GB', 'gigabytes', 'bytes', GIGABYTE)}
          {field('Unfinished jobs', 'unfinishedJobs', 'unfinishedJobs')}
          {field('Uploads a day', 'uploadsPerDay', 'uploadsPerDay')}
        </div>
        <Hint>An empty field follows the site’s settings. Lowering a quota deletes nothing.</Hint>
      </Form>
    </Panel>
  );
}

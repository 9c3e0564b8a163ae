import type { Viewer } from '#contracts/account.ts';
import { ActionButton, type FormOutcome } from './Form.tsx';
import { LocalTime } from './LocalTime.tsx';
import { Row, Rows } from './Rows.tsx';

const TONES = { pending: 'hot', approved: 'good', rejected: 'muted' } as const;

interface MemberListProps {
  members: readonly (Viewer & { createdAt: Date })[];
  decide(id: string, isApproved: boolean): Promise<FormOutcome>;
}

export function MemberList({ members, decide }: MemberListProps) {
  return (
    <Rows>
      {members.map(({ id, name, email, role, approval, createdAt }) => (
        <Row
          key={id}
          title={name}
          detail={
            <>
              {email} · <LocalTime at={createdAt} />
            </>
          }
          state={role === 'admin' ? role : approval}
          tone={TONES[approval]}
        >
          {approval !== 'approved' && (
            <ActionButton action={decide.bind(null, id, true)} size="small">
              Approve
            </ActionButton>
          )}
          {approval !== 'rejected' && role !== 'admin' && (
            <ActionButton action={decide.bind(null, id, false)} size="small" quiet>
              Reject
            </ActionButton>
          )}
        </Row>
      ))}
    </Rows>
  );
}

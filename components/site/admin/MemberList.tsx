import type { Member } from '#contracts/admin.ts';
import { ButtonLink } from '../Button.tsx';
import { LocalTime } from '../LocalTime.tsx';
import { Row, Rows } from '../Rows.tsx';

const TONES = { pending: 'muted', approved: 'good', rejected: 'muted', suspended: 'hot' } as const;

export function MemberList({ members }: { members: readonly Member[] }) {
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
          <ButtonLink href={`/admin/accounts/${id}`} prefetch={false} size="small" quiet>
            Manage
          </ButtonLink>
        </Row>
      ))}
    </Rows>
  );
}

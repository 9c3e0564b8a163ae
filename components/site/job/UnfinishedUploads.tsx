import { describeBytes } from '#contracts/bytes.ts';
import { ActionButton, type FormAction } from '../Form.tsx';
import { Section } from '../Page.tsx';
import { Row, Rows } from '../Rows.tsx';

interface UnfinishedUploadsProps {
  uploads: readonly { id: string; name: string; bytes: number; discard: FormAction }[];
}

export function UnfinishedUploads({ uploads }: UnfinishedUploadsProps) {
  if (uploads.length === 0) return null;
  return (
    <Section title="Not all here yet">
      <Rows>
        {uploads.map(({ id, name, bytes, discard }) => (
          <Row
            key={id}
            title={name}
            detail={`${describeBytes(bytes)}. Pick the same file again within three days, and it carries on.`}
            state="partly sent"
            tone="muted"
          >
            <ActionButton
              action={discard}
              question="Discard what has been sent?"
              size="small"
              quiet
            >
              Discard
            </ActionButton>
          </Row>
        ))}
      </Rows>
    </Section>
  );
}

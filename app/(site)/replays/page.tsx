import type { Metadata } from 'next';
import { RecentMatches } from '#components/replay/RecentMatches.tsx';
import { ButtonLink, Buttons } from '#components/site/Button.tsx';
import { ActionButton } from '#components/site/Form.tsx';
import { LocalTime } from '#components/site/LocalTime.tsx';
import { Page, Section } from '#components/site/Page.tsx';
import { Row, Rows } from '#components/site/Rows.tsx';
import { listReplays } from '#server/replays/sharing.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';
import { deleteReplayAction } from '../../actions/replays.ts';

export const metadata: Metadata = { title: 'Replays' };

export default async function ReplaysPage() {
  const shared = await listReplays(site().backend, await currentViewer());
  return (
    <Page
      title="Replays"
      lead="Watch a match again, see what you missed, and take over from any moment."
    >
      <Buttons>
        <ButtonLink quiet href="/replays/watch">
          Open a file
        </ButtonLink>
      </Buttons>
      <Section title="Your latest matches">
        <RecentMatches />
      </Section>
      {shared.length > 0 && (
        <Section title="Shared by you">
          <Rows>
            {shared.map(({ id, title, createdAt, revealed }) => (
              <Row
                key={id}
                title={title}
                detail={<LocalTime at={createdAt} />}
                state={revealed.length > 0 ? 'Shows private things' : 'Shared'}
                tone={revealed.length > 0 ? 'hot' : 'good'}
              >
                <ButtonLink size="small" href={`/replays/${id}`}>
                  Watch
                </ButtonLink>
                <ActionButton
                  size="small"
                  quiet
                  action={deleteReplayAction.bind(null, id)}
                  question="Its link will stop working. Delete it?"
                >
                  Delete
                </ActionButton>
              </Row>
            ))}
          </Rows>
        </Section>
      )}
    </Page>
  );
}

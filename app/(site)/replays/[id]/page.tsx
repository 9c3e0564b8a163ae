import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache } from 'react';
import { ReplayOpener } from '#components/replay/ReplayOpener.tsx';
import { ActionButton } from '#components/site/Form.tsx';
import { Page } from '#components/site/Page.tsx';
import { findReplay } from '#server/replays/watching.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';
import { deleteReplayAction } from '../../../actions/replays.ts';

interface ReplayRoute {
  params: Promise<{ id: string }>;
}

const replayById = cache(async (id: string) => {
  const viewer = await currentViewer();
  return (await findReplay(site().backend, viewer, id)) ?? notFound();
});

export async function generateMetadata({ params }: ReplayRoute): Promise<Metadata> {
  return { title: (await replayById((await params).id)).title, robots: { index: false } };
}

export default async function ReplayPage({ params }: ReplayRoute) {
  const shared = await replayById((await params).id);
  return (
    <>
      <ReplayOpener shared={shared} sharer={null} />
      {shared.canManage && (
        <Page narrow>
          <ActionButton
            size="small"
            quiet
            action={deleteReplayAction.bind(null, shared.id)}
            question="Its link will stop working. Delete it?"
          >
            Delete this replay
          </ActionButton>
        </Page>
      )}
    </>
  );
}

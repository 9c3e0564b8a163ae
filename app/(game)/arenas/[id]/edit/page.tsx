import type { Metadata } from 'next';
import { notFound, redirect } from 'next/navigation';
import { EditorScreen } from '#components/editor/EditorScreen.tsx';
import { findEditorSetup } from '#server/arenas/drafts.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';
import type { ArenaRoute } from '../../../../arena-of-page.ts';

export const metadata: Metadata = { title: 'Edit the arena' };

export default async function EditPage({ params }: ArenaRoute) {
  const { id } = await params;
  const viewer = (await currentViewer()) ?? redirect(`/sign-in?next=/arenas/${id}/edit`);
  const setup = (await findEditorSetup(site().backend, viewer, id)) ?? notFound();
  return <EditorScreen key={`${id} ${setup.number}`} setup={setup} />;
}

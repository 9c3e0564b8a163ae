import type { Metadata } from 'next';
import { Columns, Page, Stack } from '#components/site/Page.tsx';
import { FilmingGuide } from '#components/site/upload/FilmingGuide.tsx';
import { FromPhone } from '#components/site/upload/FromPhone.tsx';
import { Standing } from '#components/site/upload/Standing.tsx';
import { Uploader } from '#components/site/upload/Uploader.tsx';
import { uploadChoices } from '#server/uploads/choices.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

export const metadata: Metadata = { title: 'Upload a room' };

export default async function UploadPage() {
  const viewer = await currentViewer();
  return (
    <Page title="Upload a room" lead="One slow walk with your phone is all it takes.">
      <Columns>
        {viewer?.approval === 'approved' ? (
          <Uploader {...(await uploadChoices(site().backend))} />
        ) : (
          <Standing viewer={viewer} />
        )}
        <Stack>
          {viewer?.approval === 'approved' && <FromPhone />}
          <FilmingGuide />
        </Stack>
      </Columns>
    </Page>
  );
}

import type { Metadata } from 'next';
import { Columns, Page } from '#components/site/Page.tsx';
import { FilmingGuide } from '#components/site/upload/FilmingGuide.tsx';
import { Standing } from '#components/site/upload/Standing.tsx';
import { Uploader } from '#components/site/upload/Uploader.tsx';
import { QUALITIES } from '#contracts/settings.ts';
import { defaultQuality } from '#server/jobs/default-quality.ts';
import { usualJobSeconds } from '#server/jobs/progress.ts';
import { currentViewer } from '#server/web/session.ts';
import { site } from '#server/web/site.ts';

export const metadata: Metadata = { title: 'Upload a room' };

export default async function UploadPage() {
  const viewer = await currentViewer();
  const { backend } = site();
  const { limits } = backend.settings;
  const quality = await defaultQuality(backend);
  const qualities = await Promise.all(
    QUALITIES.map(async (name) => ({
      name,
      splatCap: backend.settings.qualities[name].splatCap,
      seconds: await usualJobSeconds(backend, name),
    })),
  );
  return (
    <Page title="Upload a room" lead="One slow walk with your phone is all it takes.">
      <Columns>
        {viewer?.approval === 'approved' ? (
          <Uploader qualities={qualities} defaultQuality={quality} limits={limits} />
        ) : (
          <Standing viewer={viewer} />
        )}
        <FilmingGuide />
      </Columns>
    </Page>
  );
}

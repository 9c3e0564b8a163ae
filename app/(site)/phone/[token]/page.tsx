import type { Metadata } from 'next';
import { Columns, Page } from '#components/site/Page.tsx';
import { FilmingGuide } from '#components/site/upload/FilmingGuide.tsx';
import { Uploader } from '#components/site/upload/Uploader.tsx';
import { uploadChoices } from '#server/uploads/choices.ts';
import { passState } from '#server/uploads/passes.ts';
import { site } from '#server/web/site.ts';

export const metadata: Metadata = { title: 'Send your room', robots: { index: false } };

const ENDS = {
  sent: {
    title: 'It has arrived',
    lead: 'You can put your phone away. The computer that showed the code follows it from here.',
  },
  void: {
    title: 'This code is spent',
    lead: 'It has been used, replaced or left too long. Show a new one on the upload page of your computer.',
  },
};

export default async function PhonePage({ params }: { params: Promise<{ token: string }> }) {
  const { token } = await params;
  const { backend } = site();
  const { state } = await passState(backend, token);
  if (state === 'sent' || state === 'void') return <Page narrow {...ENDS[state]} />;
  return (
    <Page title="Send your room" lead="Film it now, or pick a video that you have.">
      <Columns>
        <Uploader {...(await uploadChoices(backend))} pass={token} />
        <FilmingGuide />
      </Columns>
    </Page>
  );
}

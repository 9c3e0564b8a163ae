import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Credits } from '#components/site/Credits.tsx';
import { Page } from '#components/site/Page.tsx';

export const metadata: Metadata = { title: 'Credits' };

export default function CreditsPage(): ReactNode {
  return (
    <Page title="Credits" lead="Splat Fighter is free software, under the MIT licence.">
      <Credits />
    </Page>
  );
}

import type { Metadata } from 'next';
import { EffectEditor } from '#components/effects/EffectEditor.tsx';
import { Page } from '#components/site/Page.tsx';
import { FEATURED_ARENA } from '#server/arenas/built-in.ts';

export const metadata: Metadata = { title: 'Effects' };

export default function EffectsPage() {
  return (
    <Page
      title="Effects"
      lead="Every spark and puff of the game is a YAML file. Change one, and watch it play."
    >
      <EffectEditor arenaUrl={FEATURED_ARENA.url} />
    </Page>
  );
}

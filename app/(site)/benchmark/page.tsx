import type { Metadata } from 'next';
import { Benchmark } from '#components/site/benchmark/Benchmark.tsx';
import { Page } from '#components/site/Page.tsx';
import { FEATURED_ARENA } from '#server/arenas/built-in.ts';
import { arenaChoice } from '../../(game)/arena-choice.ts';
import { arenaOfPage } from '../../arena-of-page.ts';

export const metadata: Metadata = { title: 'Benchmark' };

export default async function BenchmarkPage(route: { searchParams: Promise<{ arena?: string }> }) {
  const { arena } = await route.searchParams;
  const first = arena
    ? await arenaOfPage({ params: Promise.resolve({ id: arena }) })
    : FEATURED_ARENA;
  return (
    <Page
      title="Benchmark"
      lead="Does this computer hold sixty frames a second? A fixed fight will tell."
    >
      <Benchmark arenas={await arenaChoice(first)} />
    </Page>
  );
}

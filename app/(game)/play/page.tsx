import type { Metadata } from 'next';
import { GameScreen } from '#components/game/GameScreen.tsx';
import { FEATURED_ARENA } from '#server/arenas/built-in.ts';
import { currentViewer } from '#server/web/session.ts';
import { hasOnline } from '#server/web/site.ts';
import { arenaChoice } from '../arena-choice.ts';
import { skinChoice } from '../skin-choice.ts';

export const metadata: Metadata = { title: 'Play' };

export default async function PlayPage(route: { searchParams: Promise<{ fighter?: string }> }) {
  const { fighter } = await route.searchParams;
  const arenas = await arenaChoice(FEATURED_ARENA);
  return (
    <GameScreen
      arenas={arenas}
      skins={await skinChoice(fighter)}
      wearing={fighter}
      linked={false}
      hasOnline={hasOnline()}
      accountName={(await currentViewer())?.name}
      exitHref="/"
    />
  );
}

import type { Metadata } from 'next';
import { GameScreen } from '#components/game/GameScreen.tsx';
import { FEATURED_ARENA } from '#server/arenas/built-in.ts';
import { hasOnline } from '#server/web/site.ts';
import { arenaChoice } from '../arena-choice.ts';

export const metadata: Metadata = { title: 'Play' };

export default async function PlayPage() {
  const arenas = await arenaChoice(FEATURED_ARENA);
  return <GameScreen arenas={arenas} linked={false} hasOnline={hasOnline()} exitHref="/" />;
}

import type { Metadata } from 'next';
import { GameScreen } from '#components/game/GameScreen.tsx';
import { FEATURED_ARENA } from '#server/arenas/built-in.ts';
import { arenaChoice } from '../arena-choice.ts';

export const metadata: Metadata = { title: 'Play' };

export default async function PlayPage() {
  return <GameScreen arenas={await arenaChoice(FEATURED_ARENA)} linked={false} exitHref="/" />;
}

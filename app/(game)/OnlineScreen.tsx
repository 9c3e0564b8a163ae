import { notFound } from 'next/navigation';
import { GameScreen, type GameScreenProps } from '#components/game/GameScreen.tsx';
import { FEATURED_ARENA } from '#server/arenas/built-in.ts';
import { hasOnline } from '#server/web/site.ts';
import { arenaChoice } from './arena-choice.ts';

export async function OnlineScreen({ online }: Pick<GameScreenProps, 'online'>) {
  const arenas = await arenaChoice(FEATURED_ARENA);
  if (!hasOnline()) notFound();
  return <GameScreen arenas={arenas} linked={false} hasOnline online={online} exitHref="/" />;
}

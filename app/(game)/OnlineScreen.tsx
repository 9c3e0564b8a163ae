import { notFound } from 'next/navigation';
import { GameScreen, type GameScreenProps } from '#components/game/GameScreen.tsx';
import { FEATURED_ARENA } from '#server/arenas/built-in.ts';
import { currentViewer } from '#server/web/session.ts';
import { hasOnline } from '#server/web/site.ts';
import { arenaChoice } from './arena-choice.ts';
import { skinChoice } from './skin-choice.ts';

export async function OnlineScreen({ online }: Pick<GameScreenProps, 'online'>) {
  const arenas = await arenaChoice(FEATURED_ARENA);
  if (!hasOnline()) notFound();
  return (
    <GameScreen
      arenas={arenas}
      skins={await skinChoice()}
      linked={false}
      hasOnline
      accountName={(await currentViewer())?.name}
      online={online}
      exitHref="/"
    />
  );
}

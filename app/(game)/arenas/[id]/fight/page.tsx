import type { Metadata } from 'next';
import { GameScreen } from '#components/game/GameScreen.tsx';
import { arenaListing } from '#contracts/listing.ts';
import { currentViewer } from '#server/web/session.ts';
import { hasOnline } from '#server/web/site.ts';
import { type ArenaRoute, arenaOfPage } from '../../../../arena-of-page.ts';
import { arenaChoice } from '../../../arena-choice.ts';
import { skinChoice } from '../../../skin-choice.ts';

export async function generateMetadata(route: ArenaRoute): Promise<Metadata> {
  return { title: `Fight in ${(await arenaOfPage(route)).name}` };
}

export default async function FightPage(
  route: ArenaRoute & { searchParams: Promise<{ now?: string; trial?: string }> },
) {
  // Without its manifest, which the game fetches as it does any other arena's.
  const arena = arenaListing.parse(await arenaOfPage(route));
  const arenas = await arenaChoice(arena);
  const asked = await route.searchParams;
  return (
    <GameScreen
      key={arena.url}
      arenas={arenas}
      skins={await skinChoice()}
      linked
      hasOnline={hasOnline()}
      accountName={(await currentViewer())?.name}
      atOnce={'now' in asked}
      mode={'trial' in asked ? 'trial' : undefined}
      exitHref={`/arenas/${arena.id}`}
    />
  );
}

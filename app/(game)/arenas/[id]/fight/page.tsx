import type { Metadata } from 'next';
import { GameScreen } from '#components/game/GameScreen.tsx';
import { arenaListing } from '#contracts/listing.ts';
import { type ArenaRoute, arenaOfPage } from '../../../../arena-of-page.ts';
import { arenaChoice } from '../../../arena-choice.ts';

export async function generateMetadata(route: ArenaRoute): Promise<Metadata> {
  return { title: `Fight in ${(await arenaOfPage(route)).name}` };
}

export default async function FightPage(route: ArenaRoute) {
  // Without its manifest, which the game fetches as it does any other arena's.
  const arena = arenaListing.parse(await arenaOfPage(route));
  const arenas = await arenaChoice(arena);
  return <GameScreen key={arena.id} arenas={arenas} linked exitHref={`/arenas/${arena.id}`} />;
}

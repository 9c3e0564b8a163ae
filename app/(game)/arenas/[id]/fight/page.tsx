import type { Metadata } from 'next';
import { FightScreen } from '#components/game/FightScreen.tsx';
import { type ArenaRoute, arenaOfPage } from '../../../../arena-of-page.ts';

export async function generateMetadata(route: ArenaRoute): Promise<Metadata> {
  return { title: `Fight in ${(await arenaOfPage(route)).name}` };
}

export default async function FightPage(route: ArenaRoute) {
  const { id, name, url, manifest } = await arenaOfPage(route);
  return (
    <FightScreen arena={manifest} arenaUrl={url} arenaName={name} exitHref={`/arenas/${id}`} />
  );
}

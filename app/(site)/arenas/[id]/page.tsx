import type { Metadata } from 'next';
import { ArenaSettings } from '#components/site/ArenaSettings.tsx';
import { ArenaShowcase } from '#components/site/ArenaShowcase.tsx';
import { ReportForm } from '#components/site/ReportForm.tsx';
import { hasOnline, publicUrl } from '#server/web/site.ts';
import { reportAction } from '../../../actions/reports.ts';
import { changeArenaAction, deleteRoomAction } from '../../../actions/rooms.ts';
import { type ArenaRoute, arenaOfPage } from '../../../arena-of-page.ts';

export async function generateMetadata(route: ArenaRoute): Promise<Metadata> {
  const { name, coverUrl, visibility } = await arenaOfPage(route);
  return {
    title: name,
    openGraph: { title: `Fight in ${name}`, siteName: 'Splat Fighter', images: [coverUrl] },
    twitter: { card: 'summary_large_image' },
    robots: { index: visibility === 'public' },
  };
}

export default async function ArenaPage(route: ArenaRoute) {
  const arena = await arenaOfPage(route);
  return (
    <ArenaShowcase hasOnline={hasOnline()} arena={arena} link={`${publicUrl()}/arenas/${arena.id}`}>
      {arena.canManage && (
        <ArenaSettings
          arena={arena}
          change={changeArenaAction.bind(null, arena.id)}
          remove={deleteRoomAction.bind(null, arena.id)}
        />
      )}
      {!arena.canManage && !arena.builtIn && (
        <ReportForm kind="arena" id={arena.id} send={reportAction} />
      )}
    </ArenaShowcase>
  );
}

import { PLAYER_HEADER } from '#contracts/leaderboard.ts';
import type { Asker } from '#server/online/leaderboards/boards.ts';
import { clientAddress } from '#server/web/client-address.ts';
import { currentViewer } from '#server/web/session.ts';

export async function askerOf({ headers }: Request): Promise<Asker> {
  const secret = headers.get(PLAYER_HEADER);
  return { viewer: await currentViewer(), secret, address: await clientAddress() };
}

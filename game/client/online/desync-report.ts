/** All that one side knows of a match that diverged. docs/netcode.md says how to read two. */
import { edition, replayOf, termsOf } from '#game/match/online.ts';
import type { Player } from './player.ts';
import type { RemoteMatch } from './remote-match.ts';

export function desyncReport({ peer, link }: Player, { setup }: RemoteMatch): File | null {
  if (!peer) return null;
  const { confirmed, player } = peer.rollback;
  const report = {
    edition: edition(),
    terms: termsOf(setup),
    browser: navigator.userAgent,
    player,
    noticed: peer.desync,
    line: { sent: link.sent, failures: link.failures, dropped: peer.dropped },
    checksums: confirmed.checksums,
    state: confirmed.state,
    replay: replayOf(setup, confirmed),
  };
  const name = `desync-player-${player + 1}.json`;
  return new File([JSON.stringify(report)], name, { type: 'application/json' });
}

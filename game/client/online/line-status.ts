/** The state of the line to the other player, as the HUD shows it. */
import type { Link } from '#game/net/link.ts';
import type { Peer } from '#game/net/peer.ts';
import type { Route } from '#game/net/transports/transport.ts';

/** Worse than these, a line is fair, and then poor. */
const GRADES = { ping: [100, 200], depth: [4, 9], loss: [0.03, 0.12] } as const;
/** A shorter gap passes for a stutter. */
const NOTICEABLE_SILENCE_MS = 750;

export interface LineStatus {
  /** Null while nothing answers. */
  readonly route: Route | null;
  /** Milliseconds. */
  readonly ping: number | null;
  /** Ticks. */
  readonly rollback: number;
  readonly quality: 'good' | 'fair' | 'poor';
  /** For how many whole seconds the other player has not been heard. Null while they are. */
  readonly silentFor: number | null;
}

export function lineStatus(link: Link, peer: Peer<unknown> | null, now: number): LineStatus {
  const ping = peer?.line.ping ?? null;
  const depth = Math.max(peer?.sync.depth ?? 0, 0);
  const silence = now - (peer?.heardAt ?? now);
  const exceeds = (grade: 0 | 1): boolean =>
    silence > NOTICEABLE_SILENCE_MS ||
    (ping ?? 0) > GRADES.ping[grade] ||
    depth > GRADES.depth[grade] ||
    (peer?.line.loss ?? 0) > GRADES.loss[grade];
  return {
    route: link.route,
    ping: ping && Math.round(ping),
    rollback: Math.round(depth),
    quality: exceeds(1) ? 'poor' : exceeds(0) ? 'fair' : 'good',
    silentFor: silence > NOTICEABLE_SILENCE_MS ? Math.floor(silence / 1000) : null,
  };
}

/** A way for packets to the other player. It may lose, repeat and reorder them. */

/** `turn` is WebRTC through a TURN server, and `relay` the site's own socket. */
export type Route = 'direct' | 'turn' | 'livekit' | 'relay';

export interface Transport {
  readonly route: Route;
  /** Never waits and never throws: what cannot go at once is lost. */
  send(packet: Uint8Array<ArrayBuffer>): void;
}

/** The transport lasts until `signal` aborts. A rejection says why it cannot be had. */
export type OpenTransport = (
  receive: (packet: Uint8Array) => void,
  signal: AbortSignal,
) => Promise<Transport>;

/** Bytes that wait to be sent. Beyond this they would only come too late. */
export const LONGEST_BACKLOG = 4096;

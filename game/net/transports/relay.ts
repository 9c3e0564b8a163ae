/** Through the site's own server, on the socket that the lobby has anyway. */
import type { OpenTransport } from './transport.ts';

export interface PacketSocket {
  sendPacket(packet: Uint8Array<ArrayBuffer>): void;
  onPacket(receive: (packet: Uint8Array) => void, signal: AbortSignal): void;
}

export function relay(socket: PacketSocket): OpenTransport {
  return async (receive, signal) => {
    socket.onPacket(receive, signal);
    return { route: 'relay', send: (packet) => socket.sendPacket(packet) };
  };
}

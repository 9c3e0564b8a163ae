/** Through a LiveKit server's lossy data channel. Neither player learns the other's address. */
import type { LiveKitAccess } from '#contracts/online-messages.ts';
import type { OpenTransport } from './transport.ts';

export function liveKit(access: () => Promise<LiveKitAccess>): OpenTransport {
  return async (receive, signal) => {
    // It is large, and most matches never need it.
    const [{ Room, RoomEvent }, { url, token, iceServers }] = await Promise.all([
      import('livekit-client'),
      access(),
    ]);
    signal.throwIfAborted();
    const room = new Room();
    signal.addEventListener('abort', () => void room.disconnect());
    room.on(RoomEvent.DataReceived, (packet) => receive(packet));
    await room.connect(url, token, iceServers ? { rtcConfig: { iceServers } } : {});
    return {
      route: 'livekit',
      send(packet) {
        if (room.state !== 'connected') return;
        room.localParticipant.publishData(packet, { reliable: false }).catch(() => {});
      },
    };
  };
}

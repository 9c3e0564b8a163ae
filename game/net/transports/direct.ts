/** Peer to peer, on a WebRTC data channel that neither orders nor repeats. */
import type { IceAccess, Signal } from '#contracts/online-messages.ts';
import type { Inbox } from './inbox.ts';
import { LONGEST_BACKLOG, type OpenTransport, type Route } from './transport.ts';

export interface Signalling {
  /** True on exactly one side. */
  readonly offers: boolean;
  /** The other's offer can beat the credentials here, and waits in the inbox for the connection. */
  readonly inbox: Inbox<Signal>;
  access(): Promise<IceAccess>;
  send(signal: Signal): void;
}

export function direct(signalling: Signalling): OpenTransport {
  return async (receive, signal) => {
    const { iceServers, relayOnly } = await signalling.access();
    signal.throwIfAborted();
    const iceTransportPolicy = relayOnly ? 'relay' : 'all';
    const connection = new RTCPeerConnection({ iceServers, iceTransportPolicy });
    signal.addEventListener('abort', () => connection.close());
    const options = { negotiated: true, id: 0, ordered: false, maxRetransmits: 0 };
    const channel = connection.createDataChannel('inputs', options);
    channel.binaryType = 'arraybuffer';
    channel.onmessage = ({ data }) =>
      receive(new Uint8Array(data instanceof ArrayBuffer ? data : []));

    await new Promise((resolve, reject) => {
      channel.onopen = resolve;
      connection.onconnectionstatechange = () => {
        if (connection.connectionState === 'failed') reject(new Error('No path was found.'));
      };
      negotiate(connection, signalling, reject);
    });
    return {
      route: await routeOf(connection),
      send(packet) {
        if (channel.readyState !== 'open' || channel.bufferedAmount > LONGEST_BACKLOG) return;
        channel.send(packet);
      },
    };
  };
}

function negotiate(
  connection: RTCPeerConnection,
  { offers, inbox, send }: Signalling,
  fail: (reason: unknown) => void,
): void {
  const describe = async (): Promise<void> => {
    await connection.setLocalDescription();
    send({ kind: offers ? 'offer' : 'answer', sdp: connection.localDescription?.sdp ?? '' });
  };
  const obey = async (signal: Signal): Promise<void> => {
    if (signal.kind === 'candidate') {
      // One that this browser cannot use does not spoil the others.
      return connection.addIceCandidate(signal).catch(() => {});
    }
    await connection.setRemoteDescription({ type: signal.kind, sdp: signal.sdp });
    if (signal.kind === 'offer') await describe();
  };
  connection.onicecandidate = ({ candidate }) => {
    if (!candidate?.candidate) return;
    send({ kind: 'candidate', candidate: candidate.candidate, sdpMid: candidate.sdpMid });
  };
  // One at a time, so that no candidate overtakes the description that it belongs to.
  let done = (offers ? describe() : Promise.resolve()).catch(fail);
  inbox.read((signal) => {
    done = done.then(() => obey(signal)).catch(fail);
  });
}

async function routeOf(connection: RTCPeerConnection): Promise<Route> {
  const stats = new Map(await connection.getStats());
  const pairs = [...stats.values()].filter(({ type }) => type === 'candidate-pair');
  const pair = pairs.find((it) => it.nominated) ?? pairs.find((it) => it.state === 'succeeded');
  const ends = [pair?.localCandidateId, pair?.remoteCandidateId].map((id) => stats.get(id));
  return ends.some((end) => end?.candidateType === 'relay') ? 'turn' : 'direct';
}

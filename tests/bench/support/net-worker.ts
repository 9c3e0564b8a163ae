import { isDeepStrictEqual } from 'node:util';
import { parentPort } from 'node:worker_threads';
import { newFight } from '../../net/support/fights.ts';

parentPort?.on('message', ({ seed, conditions }) => {
  const { session, finish, offline } = newFight(seed, conditions);
  finish();
  const { state, checksum } = offline();
  const sum = (of) => of(session.peers[0]) + of(session.peers[1]);
  parentPort.postMessage({
    isDesynced: session.peers.some((peer) => peer.desync),
    differs: session.peers.some(
      ({ rollback: { confirmed } }) =>
        confirmed.checksum !== checksum || !isDeepStrictEqual(confirmed.state, state),
    ),
    usedProps: state.props.some(({ status }) => status !== 'standing'),
    ticks: sum((peer) => peer.rollback.tick),
    stalled: sum((peer) => peer.stalled),
    replayed: sum((peer) => peer.rollback.replayed),
    bytesPerSecond: (1000 * Math.max(...session.bytes)) / session.now,
  });
});

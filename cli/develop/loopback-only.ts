/**
 * Chromium's WebRTC uses the machine's own network address, even between two of its tabs. In a
 * network namespace with nothing but loopback, it has no other.
 */

import { run } from '../launcher/programs.js';
import { say } from '../launcher/status-line.js';
import type { Task } from './foreground.ts';

/** As `ip link set lo up`, which not every machine has: SIOCSIFFLAGS with IFF_UP. */
const RAISE_LOOPBACK = `
import fcntl, os, socket, struct, sys
fcntl.ioctl(socket.socket(), 0x8914, struct.pack("16sH22x", b"lo", 1))
os.execv(sys.argv[1], sys.argv[1:])`;

/** The command as it is, where there are no such namespaces. */
export async function onLoopbackOnly(
  python: string,
  command: Task['command'],
): Promise<Task['command']> {
  const asUser = process.getuid?.() === 0 ? [] : ['--map-current-user', '--keep-caps'];
  const wrapper = ['--net', ...asUser, python, '-c', RAISE_LOOPBACK];
  try {
    await run('unshare', [...wrapper, python, '-c', '']);
    return ['unshare', ...wrapper, ...command];
  } catch {
    say('There are no network namespaces here, so WebRTC may use this machine’s own address.');
    return command;
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { isAlive, pidOf } from '../launcher/identity.js';

const PATIENCE_MS = 8000;
const POLL_MS = 50;

export function signalGroup(leader: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-leader, signal);
  } catch {
    // The group has already ended.
  }
}

/** Asks the group that `identity` leads to stop, and kills it if it doesn't. */
export async function endGroup(identity: string, signal: NodeJS.Signals): Promise<void> {
  if (!isAlive(identity)) return;
  signalGroup(pidOf(identity), signal);
  for (let waited = 0; isAlive(identity); waited += POLL_MS) {
    if (waited >= PATIENCE_MS) signalGroup(pidOf(identity), 'SIGKILL');
    await sleep(POLL_MS);
  }
}

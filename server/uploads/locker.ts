/**
 * One request at a time works on an upload, over all web servers. A phone that lost its connection
 * asks again while its old request still hangs, so the holder gives way when somebody waits.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { ERRORS, type Lock, type Locker } from '@tus/server';
import type { Backend } from '../backend.ts';
import { newId } from '../ids.ts';

const RENEW_MS = 1000;
/** The lock of a server that was killed lapses after this. */
const LEASE_MS = 10_000;
const LOOK_AGAIN_MS = 200;
const PATIENCE_MS = 3 * LEASE_MS;

function lockOn({ db }: Backend, id: string): Lock {
  const holder = newId();
  let renewing: NodeJS.Timeout | undefined;

  async function take(): Promise<boolean> {
    const taken = await db.$executeRaw`
      UPDATE "Upload" SET "lockedBy" = ${holder}, "isWanted" = false, "touchedAt" = now()
      WHERE id = ${id} AND ("lockedBy" IS NULL
        OR "touchedAt" < now() - make_interval(secs => ${LEASE_MS / 1000}))`;
    if (taken > 0) return true;
    const wanted = await db.upload.updateMany({ where: { id }, data: { isWanted: true } });
    // With no row, it has become a job, which nobody writes to.
    return wanted.count === 0;
  }

  /** False when another request wants the lock or has it, or the database cannot say. */
  function renew(): Promise<boolean> {
    const renewed = db.$executeRaw`
      UPDATE "Upload" SET "touchedAt" = now()
      WHERE id = ${id} AND "lockedBy" = ${holder} AND NOT "isWanted"`;
    return renewed.then(Boolean, () => false);
  }

  return {
    async lock(signal, giveWay) {
      const deadline = Date.now() + PATIENCE_MS;
      while (!(await take())) {
        if (signal.aborted || Date.now() > deadline) throw ERRORS.ERR_LOCK_TIMEOUT;
        await sleep(LOOK_AGAIN_MS);
      }
      renewing = setInterval(async () => {
        const timer = renewing;
        if (!(await renew()) && timer === renewing) await giveWay();
      }, RENEW_MS);
    },
    async unlock() {
      clearInterval(renewing);
      renewing = undefined;
      await db.upload.updateMany({ where: { id, lockedBy: holder }, data: { lockedBy: null } });
    },
  };
}

export function uploadLocker(backend: Backend): Locker {
  return { newLock: (id) => lockOn(backend, id) };
}

/** What a web server does for its visitors every second. */
import { setTimeout as sleep } from 'node:timers/promises';
import { HEARTBEAT_MS } from '#contracts/online-messages.ts';
import { forgetRenewed } from '../allowances.ts';
import { readHall } from './hall.ts';
import type { Hub } from './hub.ts';
import { reviewLoans } from './lending.ts';
import { closeAbandoned } from './lobbies.ts';
import { forgetAbsent, renew } from './presence.ts';
import type { Visitor } from './visitor.ts';

/** Beats. The first waits this long too, so that after a restart the visitors are back before it. */
const TIDYING_INTERVAL = 30;
const REVIEW_MS = 3000;

/** Resolves once `signal` has aborted and the last beat is done. */
export async function keepBeating(hub: Hub, signal: AbortSignal): Promise<void> {
  const halls = new WeakMap<Visitor, string>();
  const forVisitors = [() => renewPresences(hub), () => hub.passTime(), () => showHall(hub, halls)];
  const tidying = [closeAbandoned, forgetAbsent, forgetRenewed].map(
    (tidy) => () => tidy(hub.backend),
  );
  for (let beat = 1; ; beat++) {
    await sleep(HEARTBEAT_MS, null, { signal }).catch(() => {});
    if (signal.aborted) return;
    const steps = [
      ...(hub.visitors.size > 0 ? forVisitors : []),
      ...(beat % TIDYING_INTERVAL === 0 ? tidying : []),
    ];
    for (const step of steps) {
      await step().catch((error) => console.error('The lobbies missed a beat:', error));
    }
  }
}

/** Apart from the beat, which must not wait for a query for each loan. */
export async function keepReviewing(hub: Hub, signal: AbortSignal): Promise<void> {
  while (await sleep(REVIEW_MS, true, { signal }).catch(() => false)) {
    await reviewLoans(hub).catch((error) => console.error('The loans were not reviewed:', error));
  }
}

async function renewPresences({ backend, visitors }: Hub): Promise<void> {
  const awake = [...visitors.values()].filter(({ isWelcome, isFrozen }) => isWelcome && !isFrozen);
  const counting = await renew(
    backend,
    awake.map(({ presence }) => presence),
  );
  for (const visitor of awake) if (!counting.has(visitor.connection)) visitor.seeOff('replaced');
}

async function showHall({ backend, visitors }: Hub, shown: WeakMap<Visitor, string>) {
  const outside = [...visitors.values()].filter(({ isWelcome, lobby }) => isWelcome && !lobby);
  if (outside.length === 0) return;
  const hall = await readHall(backend);
  const text = JSON.stringify(hall);
  for (const visitor of outside.filter((it) => shown.get(it) !== text)) {
    shown.set(visitor, text);
    visitor.tell({ type: 'hall', hall });
  }
}

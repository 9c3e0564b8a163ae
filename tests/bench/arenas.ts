/** What twenty changes of arena leave behind, beside what the first three did. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { countContexts } from '../view/support/contexts.ts';
import { servePage } from '../view/support/serve.ts';
import { bareBrowser } from './support/bare-browser.ts';

const ARENAS = ['dorm', 'dojo', 'arcade'];
const CHANGES = 20;

/** Linux only. Its own memory, without what it shares with other processes. */
function megabytesOf(pid: number): number {
  return Number(/RssAnon:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1000;
}

export async function run(): Promise<Record<string, number>> {
  const site = await servePage(join(import.meta.dirname, 'support/frame-page.ts'));
  try {
    await using browser = await bareBrowser();
    const { inPage, inBrowser, evaluate } = browser;
    const size = { width: 320, height: 180, deviceScaleFactor: 1, mobile: false };
    await inPage('Emulation.setDeviceMetricsOverride', size);
    await inPage('Page.navigate', { url: site.url });
    while (!(await evaluate("'bench' in window"))) await sleep(100);
    await evaluate(`(${countContexts})()`);

    async function measure(when: string): Promise<Record<string, number>> {
      // Ended workers and lost contexts are cleared away in the background.
      await sleep(4000);
      await inPage('HeapProfiler.collectGarbage');
      await sleep(2000);
      const { usedSize, backingStorageSize } = await inPage('Runtime.getHeapUsage');
      const { processInfo } = await inBrowser('SystemInfo.getProcessInfo');
      const { targetInfos } = await inBrowser('Target.getTargets');
      const memoryOf = (kind: string): number =>
        processInfo
          .filter(({ type }) => type === kind)
          .reduce((sum, { id }) => sum + megabytesOf(id), 0);
      return {
        [`heapMb${when}`]: (usedSize + backingStorageSize) / 1e6,
        [`pageProcessMb${when}`]: memoryOf('renderer'),
        [`gpuProcessMb${when}`]: memoryOf('GPU'),
        [`liveContexts${when}`]: await evaluate('liveContexts()'),
        [`workers${when}`]: targetInfos.filter(({ type }) => type === 'worker').length,
      };
    }

    const figures = {};
    for (let visit = 1; visit <= ARENAS.length + CHANGES; visit++) {
      await evaluate(`bench.visit('/arenas/${ARENAS[visit % ARENAS.length]}/')`);
      if (visit === ARENAS.length) Object.assign(figures, await measure('Before'));
    }
    return { ...figures, ...(await measure('After')) };
  } finally {
    site.close();
  }
}

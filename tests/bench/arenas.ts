/** What twenty changes of arena leave behind, beside what the first three did. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../browser/support/launch.ts';
import { countContexts } from '../view/support/contexts.ts';
import { servePage } from '../view/support/serve.ts';

const ARENAS = ['dorm', 'dojo', 'arcade'];
const CHANGES = 20;

/** Linux only. Its own memory, without what it shares with other processes. */
function megabytesOf(pid: number): number {
  return Number(/RssAnon:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1000;
}

export async function run(): Promise<Record<string, number>> {
  const site = await servePage(join(import.meta.dirname, 'support/frame-page.ts'));
  try {
    await using browser = await chromium.launch(launchOptions);
    const page = await browser.newPage({ viewport: { width: 320, height: 180 } });
    page.on('pageerror', console.error);
    await page.addInitScript(countContexts);
    await page.goto(site.url);
    const [inPage, inBrowser] = [
      await page.context().newCDPSession(page),
      await browser.newBrowserCDPSession(),
    ];

    async function measure(when: string): Promise<Record<string, number>> {
      // Ended workers and lost contexts are cleared away in the background.
      await page.waitForTimeout(4000);
      await inPage.send('HeapProfiler.collectGarbage');
      await page.waitForTimeout(2000);
      const { usedSize, backingStorageSize } = await inPage.send('Runtime.getHeapUsage');
      const { processInfo } = await inBrowser.send('SystemInfo.getProcessInfo');
      const memoryOf = (kind: string): number =>
        processInfo
          .filter(({ type }) => type === kind)
          .reduce((sum, { id }) => sum + megabytesOf(id), 0);
      return {
        [`heapMb${when}`]: (usedSize + backingStorageSize) / 1e6,
        [`pageProcessMb${when}`]: memoryOf('renderer'),
        [`gpuProcessMb${when}`]: memoryOf('GPU'),
        [`liveContexts${when}`]: await page.evaluate(() => window.liveContexts()),
        [`workers${when}`]: page.workers().length,
      };
    }

    const figures = {};
    for (let visit = 1; visit <= ARENAS.length + CHANGES; visit++) {
      await page.evaluate(
        (id) => window.bench.visit(`/arenas/${id}/`),
        ARENAS[visit % ARENAS.length],
      );
      if (visit === ARENAS.length) Object.assign(figures, await measure('Before'));
    }
    return { ...figures, ...(await measure('After')) };
  } finally {
    site.close();
  }
}

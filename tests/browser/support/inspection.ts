/** What holds for every page. */
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export const PHONE = { width: 360, height: 740 };

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => [id, nodes.map(({ html, failureSummary }) => html + failureSummary)]);
  expect.soft(serious, page.url()).toEqual([]);
}

export async function expectToFit(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, page.url()).toBe(page.viewportSize().width);
}

/** The list grows by each script error, breach of the policy and request to another site. */
export async function watchForTrouble(page, origin) {
  const trouble = [];
  page.on('pageerror', (error) => trouble.push(`${page.url()}: ${error}`));
  page.on('request', (request) => {
    const url = new URL(request.url());
    if (url.protocol.startsWith('http') && url.origin !== origin) trouble.push(url.href);
  });
  await page.exposeFunction('noteBreach', (what) => trouble.push(`${page.url()}: ${what}`));
  await page.addInitScript(() => {
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
      window.noteBreach(`${violatedDirective} ${blockedURI}`),
    );
  });
  return trouble;
}

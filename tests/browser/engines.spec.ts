/** Replays and online play need every JavaScript engine to make the same match of the same inputs. */
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { writeReplay } from '#game/replay/file.ts';
import { replayAndCompare } from '#tests/fight/support/replayed.ts';
import { type Site, servePage } from '#tests/view/support/serve.ts';
import { askFirefox } from './engines/firefox.ts';
import { recordMatches, tamperedWith } from './engines/logs.ts';
import { ANSWER, reportOn } from './engines/report.ts';

let honest: Record<string, string>;
let inNode: ReturnType<typeof reportOn>;
let site: Site;

test.beforeAll(async () => {
  const matches = Object.entries(recordMatches());
  honest = Object.fromEntries(matches.map(([name, replay]) => [name, writeReplay(replay)]));
  const logs = { ...honest, tampered: writeReplay(tamperedWith(matches[0][1])) };
  inNode = reportOn(logs);
  site = await servePage(join(import.meta.dirname, 'engines/page.ts'), {
    '/logs.json': Buffer.from(JSON.stringify(logs)),
  });
});

test.afterAll(() => site.close());

test('the logs are of real fights, and Node verifies them', () => {
  const kinds = Object.values(honest)
    .flatMap((log) => replayAndCompare(log).events)
    .flatMap((event) => (event.kind === 'impact' ? [event.impact.kind] : []));
  expect([...new Set(kinds)]).toEqual(
    expect.arrayContaining(['hit', 'counterHit', 'block', 'throw', 'wallSplat']),
  );
});

test('one changed input changes the checksums from then on', () => {
  const [original] = Object.values(inNode);
  const { outcome, checksums } = inNode.tampered;
  expect(outcome).toBe('diverged');
  expect(checksums[0]).toBe(original.checksums[0]);
  expect(checksums.at(-1)).not.toBe(original.checksums.at(-1));
});

test("Chromium's checksums are Node's", async ({ page }) => {
  await page.goto(site.url);
  const line = await page.getByText(ANSWER).innerText();
  const { userAgent, report } = JSON.parse(line.slice(ANSWER.length));
  expect(userAgent).toContain('Chrome/');
  expect(report).toEqual(inNode);
});

test("Firefox's checksums are Node's", async () => {
  const { userAgent, report } = JSON.parse(await askFirefox(site.url, ANSWER));
  expect(userAgent).toContain('Firefox/');
  expect(report).toEqual(inNode);
});

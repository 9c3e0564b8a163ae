/** Every page, at a desktop's width and a phone's. With SPLAT_FIGHTER_PICTURES, also as a picture. */

import { globSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { writeFilm } from '#game/replay/film-file.ts';
import { issueToken } from '#server/accounts/tokens.ts';
import { shareReplay } from '#server/replays/sharing.ts';
import { filmedMatch } from '../fight/support/films.ts';
import { addFighter } from '../online/support/belongings.ts';
import { launch } from '../support/command.ts';
import { SAMPLE_SPLATS } from '../support/data.ts';
import { rowMakers } from '../support/rows.ts';
import { ADMIN_EMAIL, signInAsAdmin } from './support/accounts.ts';
import { testData, withBackend } from './support/backend.ts';
import { expectAccessible, expectToFit, PHONE, watchForTrouble } from './support/inspection.ts';

const DEVICES = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: PHONE, isMobile: true, hasTouch: true },
};
const MARKUP = '</script><img src=x onerror=alert(1)>';
const ROUTES = globSync('app/**/page.tsx')
  .map((file) => file.replace(/^app|\/\(\w+\)|\/page\.tsx$/g, '') || '/')
  // That is the game again, in a trial revision. editor.spec.ts makes one.
  .filter((route) => route !== '/arenas/[id]/edit/fight');
const SIGNED_OUT = /^\/(sign-|forgot|reset|invite|phone|setup)/;
const DRAWS_A_ROOM = /\/(play|fight|edit|effects|replays\/\[id\])$/;

const roomIsDrawn = (page) =>
  expect(page.locator('[data-picture=ready]')).toBeAttached({ timeout: 180_000 });

test.setTimeout(1_200_000);

/** What stands for a route's parameter, by the name before it. */
async function makeThings() {
  const words = ['arena', SAMPLE_SPLATS, '--quality', 'draft', '--name', MARKUP];
  const { status, output, lastLine } = await launch(words, testData()).ended;
  expect(status, output).toBe(0);
  const arena = lastLine.match(/\/arenas\/(\w+)/)[1];
  const { film } = await filmedMatch({
    ticks: 30,
    billing: { players: [MARKUP, 'CPU'], arena: null },
  });
  return withBackend(async (backend) => {
    const admin = await backend.db.user.findFirst({ where: { email: ADMIN_EMAIL } });
    const member = await rowMakers(backend).user({ name: MARKUP });
    const token = (purpose, { id }) =>
      issueToken(backend, { purpose, userId: id, lifeSeconds: 3600 });
    return {
      ...{ arenas: arena, jobs: arena, accounts: member.id, j: 'ABCDEF', setup: 'spent' },
      fighters: await addFighter(backend, admin, MARKUP),
      replays: await shareReplay(backend, admin, await writeFilm(film), false),
      reset: await token('reset', member),
      phone: await token('upload', member),
      invite: await token('invitation', admin),
    };
  });
}

let things = null;

for (const [device, options] of Object.entries(DEVICES)) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test('every page is accessible, fits, keeps to this site and shows text as text', async ({
      page,
      baseURL,
    }) => {
      things ??= await makeThings();
      const trouble = await watchForTrouble(page, baseURL);

      async function visit(route) {
        const path = route.replace(/(\w+)\/\[\w+\]/, (_, kind) => `${kind}/${things[kind]}`);
        expect((await page.goto(path)).status(), path).toBe(200);
        await expect(page).toHaveURL(path);
        if (DRAWS_A_ROOM.test(route)) await roomIsDrawn(page);
        await expectToFit(page);
        await expectAccessible(page);
        await expect(page.locator('img[onerror]')).toHaveCount(0);
        const folder = process.env.SPLAT_FIGHTER_PICTURES;
        const name = `${device}${route.replaceAll('/', '-')}.png`;
        if (folder) await page.screenshot({ path: join(folder, name), fullPage: true });
      }

      expect(ROUTES.length).toBeGreaterThan(25);
      for (const route of ROUTES.filter((it) => SIGNED_OUT.test(it))) await visit(route);
      await signInAsAdmin(page);
      for (const route of ROUTES.filter((it) => !SIGNED_OUT.test(it))) await visit(route);

      await page.goto(`/arenas/${things.arenas}`);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(MARKUP);
      await page.getByRole('button', { name: 'Look around in 3D' }).click();
      await roomIsDrawn(page);
      expect(trouble).toEqual([]);
    });
  });
}

test('the policy stops markup that has got into a page', async ({ page, baseURL }) => {
  const trouble = await watchForTrouble(page, baseURL);
  await page.goto('/sign-in');
  await page.evaluate(() => {
    document.body.insertAdjacentHTML('beforeend', '<img src=/none onerror="window.hasRun=true">');
  });
  await expect.poll(() => trouble).toEqual([expect.stringContaining('script-src')]);
  expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
});

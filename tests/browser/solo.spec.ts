/** The time trial and the tutorial. */
import { expect, test } from '@playwright/test';
import { timeOf } from '#components/game/words.ts';
import { inputsOf } from '#game/content/script.ts';
import { TUTORIAL } from '#game/content/tutorial.ts';
import { COUNTDOWN_TICKS } from '#game/sim/trial/tick.ts';
import { inThinDorm } from '../online/support/thin-dorm.ts';
import { botRun, playOf } from '../trial/support/runs.ts';
import { button, matchStarted, menu, pictureReady, press } from './support/fight.ts';
import { playFromReset } from './support/scripted-keys.ts';

const FIGHT = '/arenas/dorm/fight';
const { inputs: INPUTS } = botRun(playOf('dorm'));
const timeAfter = (late) => timeOf(INPUTS.length + late);
const board = (page) => page.getByRole('list', { name: 'Leaderboard' }).getByRole('listitem');

async function startTrial(page) {
  await page.goto('/arenas/dorm');
  await page.getByRole('link', { name: 'Time trial' }).click();
  await button(page, 'Sledge').click();
  await matchStarted(page);
}

async function finish(page, late) {
  await playFromReset(page, [...Array(COUNTDOWN_TICKS + late).fill(0), ...INPUTS]);
  await expect(menu(page, 'What next')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(timeAfter(late));
}

test.beforeEach(({ context }) => inThinDorm(context));

test('a trial is run, beaten, raced as a ghost, and found on the leaderboard', async ({
  page,
  browser,
}) => {
  await startTrial(page);
  await finish(page, 60);
  await expect(board(page)).toHaveText([new RegExp(`^1Guest \\d+Sledge${timeAfter(60)}$`)]);

  await button(page, 'Race your ghost').click();
  await expect(page.locator('[data-hud]')).toContainText(`Your best${timeAfter(60)}`);
  await finish(page, 30);
  await expect(menu(page, 'Result')).toContainText('New best−0.50 on your old best');
  await page.getByRole('button', { name: /^Name/ }).click();
  await page.getByLabel('Your name').fill('Dash');
  await press(page, 'Enter');
  await expect(board(page)).toHaveText([`1DashSledge${timeAfter(30)}`]);

  await test.step('the ghost outlasts the page, and a browser that is full', async () => {
    await page.addInitScript(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await startTrial(page);
    await expect(page.locator('[data-hud]')).toContainText(`Your best${timeAfter(30)}`);
    await finish(page, 0);
    await expect(page.getByText('would not store the run')).toBeVisible();
    await expect(page.getByRole('list', { name: 'Split times' }).getByText('−0.50')).toHaveCount(
      11,
    );
    await expect(board(page)).toHaveText([`1DashSledge${timeAfter(0)}`]);
    await startTrial(page);
    await expect(page.locator('[data-hud]')).toContainText(`Your best${timeAfter(30)}`);
    await page.close();
  });

  await test.step('a stranger without storage races it from the leaderboard', async () => {
    const stranger = await browser.newPage();
    await inThinDorm(stranger.context());
    await stranger.addInitScript(() => {
      for (const name of ['indexedDB', 'localStorage']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Blocked', 'SecurityError');
          },
        });
      }
    });
    await stranger.goto(FIGHT);
    for (const name of ['Leaderboards', 'Race Dash']) await button(stranger, name).click();
    await matchStarted(stranger);
    await finish(stranger, 6);
    await expect(menu(stranger, 'Result')).toContainText('+0.10 on Dash');
    await expect(board(stranger)).toHaveText([/^1Dash/, /^2Guest/]);
    await stranger.close();
  });
});

test('the tutorial is offered once, shows the player’s keys, can be skipped through, and remembers', async ({
  page,
}) => {
  const lesson = menu(page, 'Tutorial');
  const [first, second] = TUTORIAL.steps;
  await page.goto(FIGHT);
  await button(page, 'Teach me').click();
  await pictureReady(page);
  await expect(lesson).toContainText('Hold D to walk');
  await expect(page.getByRole('figure', { name: 'Demonstration' }).locator('canvas')).toBeVisible();
  await playFromReset(page, inputsOf(first.demonstration));
  await expect(lesson.getByRole('heading')).toHaveText(second.title);

  await page.reload();
  await expect(button(page, 'Versus CPU')).toBeFocused();
  await expect(button(page, 'Teach me')).toBeHidden();
  await button(page, 'Tutorial').click();
  await pictureReady(page);
  for (const { title } of TUTORIAL.steps.slice(1, -1)) {
    await expect(lesson.getByRole('heading')).toContainText(title);
    await press(page, 'Escape');
    await button(page, 'Skip this step').click();
  }
  await playFromReset(page, inputsOf(TUTORIAL.steps.at(-1).demonstration));
  await expect(menu(page, 'Result')).toContainText(`2 of ${TUTORIAL.steps.length} steps`);
  await button(page, 'Main menu').click();
  await expect(page.getByText('The Dorm')).toBeVisible();
});

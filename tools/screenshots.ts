/** Remakes the manual's screenshot and the front page's picture, by playing the real game. */
import { rmSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import sharp from 'sharp';
import { startMatch } from '#tests/browser/support/fight.ts';
import { launchOptions } from '#tests/browser/support/launch.ts';
import { launchSite } from '#tests/support/command.ts';
import { newDataFolder } from '#tests/support/data.ts';

const SIZE = { width: 1280, height: 720 };
const KICK = 'KeyL';

/**
 * Pauses as the first player is hit. Without a GPU only a paused frame is drawn at full
 * resolution, so the HUD of that moment is put back in place of the pause menu.
 */
function freezeOnHit(page: Page): Promise<void> {
  return page.evaluate(async () => {
    const screen = document.querySelector('[data-screen]') as HTMLElement;
    const health = screen.querySelector('[aria-label="P1 health"]') as HTMLElement;
    await new Promise((resolve) =>
      new MutationObserver(resolve).observe(health, { attributes: true }),
    );
    const hud = screen.querySelector('[data-hud]')?.cloneNode(true) as HTMLElement;
    dispatchEvent(new Event('blur'));
    await new Promise(requestAnimationFrame);
    const pause = screen.querySelector('[aria-label="Pause"]')?.parentElement as HTMLElement;
    pause.style.display = 'none';
    screen.append(hud);
  });
}

async function photograph(page: Page, file: string): Promise<void> {
  const picture = await page.screenshot();
  await sharp(picture).resize(1600).jpeg({ quality: 80, mozjpeg: true }).toFile(file);
  console.log(file);
}

const data = newDataFolder();
const site = await launchSite(data);
try {
  await using browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ viewport: SIZE, deviceScaleFactor: 2 });
  await page.goto(`${site.url}/arenas/dorm/fight`);
  page.setDefaultTimeout(120_000);
  await startMatch(page, 'Versus a friend');
  await page.getByText('Hold away to block').first().waitFor({ state: 'detached' });

  const frozen = freezeOnHit(page);
  while (await page.locator('[data-screen=fighting]').isVisible()) {
    await page.keyboard.press('ArrowLeft', { delay: 150 });
    await page.waitForTimeout(400);
    await page.keyboard.press(KICK);
    await page.waitForTimeout(1000);
  }
  await frozen;
  // Nothing on the page says when the sharp frame has been drawn.
  await page.waitForTimeout(45_000);
  await photograph(page, 'docs/fight.jpg');
  await page.locator('[data-hud]').evaluate((hud) => hud.remove());
  await photograph(page, 'public/front.jpg');
} finally {
  await site.stop();
  rmSync(data.root, { recursive: true });
}

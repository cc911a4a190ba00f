// Takes the pictures that are named, or all, of the built site.
import { chromium } from '@playwright/test';
import { LAUNCH } from '../../tests/support/browser.js';
import { startServer } from '../../tests/support/command-line.js';
import { SCENES } from './scenes.js';

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(SCENES, name));
if (unknown) {
  console.error(`${unknown} is no picture (${Object.keys(SCENES).join(', ')}).`);
  process.exit(2);
}

const [server, browser] = await Promise.all([startServer(), chromium.launch(LAUNCH)]);
try {
  for (const name of named.length > 0 ? named : Object.keys(SCENES)) {
    const page = await browser.newPage({
      baseURL: server.url,
      viewport: { width: 1280, height: 720 },
      colorScheme: 'light',
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
    const subject = (await SCENES[name](page)) ?? page;
    // No pointer leaves a tooltip in the picture, and canvases draw in the frame after a change.
    await page.mouse.move(0, 0);
    await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
    await subject.screenshot({ path: `docs/pictures/${name}.png`, animations: 'disabled' });
    console.log(`docs/pictures/${name}.png`);
    await page.close();
  }
} finally {
  await browser.close();
  server.stop();
}

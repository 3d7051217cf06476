// The page's own script time for each frame drawn, on the largest board of each game. It is the thread's CPU time in
// all script, answering input and updating the DOM included, over the number of frames drawn. Name games or renderers
// to measure only those.
import type { Page } from '@playwright/test';
import { range } from '#shared/lists.ts';
import { changeSettings } from '../../e2e/support/bridge';
import { launchApp } from '../../e2e/support/launch';
import { boardAtRest } from '../../e2e/support/test';
import { largestBoards, startLargest } from './app/largest-boards';

const countFrames = `{
  const request = requestAnimationFrame;
  window.framesDrawn = 0;
  window.requestAnimationFrame = (draw) => request((now) => {
    framesDrawn += 1;
    draw(now);
  });
}`;

function chosen<T>(all: readonly T[], nameOf: (one: T) => string): readonly T[] {
  const named = all.filter((one) => process.argv.includes(nameOf(one)));
  return named.length > 0 ? named : all;
}

/** Takes the pointer to the next of forty points on a ring round the middle of the board. */
async function circler(page: Page): Promise<(count: number) => Promise<void>> {
  const { x, y, width, height } = await page
    .locator('.board')
    .evaluate((board) => board.getBoundingClientRect().toJSON());
  const radius = Math.min(width, height) * 0.3;
  return (count) => {
    const angle = (count * Math.PI) / 20;
    return page.mouse.move(x + width / 2 + radius * Math.cos(angle), y + height / 2 + radius * Math.sin(angle));
  };
}

for (const renderer of chosen(['webgl', 'canvas'] as const, String)) {
  const { app, page } = await launchApp({ renderer });
  await changeSettings(page, { muted: true });
  await page.evaluate(countFrames);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const totals = async () => {
    const { metrics } = await devTools.send('Performance.getMetrics');
    const seconds = metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? NaN;
    return { ms: seconds * 1000, frames: await page.evaluate<number>('framesDrawn') };
  };

  for (const board of chosen(largestBoards, ({ game }) => game)) {
    const measure = async (what: string, inputs: number, pauseMs: number, input: (count: number) => Promise<void>) => {
      await boardAtRest(page);
      const before = await totals();
      for (const count of range(inputs)) {
        await input(count);
        await page.waitForTimeout(pauseMs);
      }
      const after = await totals();
      const frames = after.frames - before.frames;
      // Input that draws nothing still has a frame's time to be answered in.
      const each = (after.ms - before.ms) / (frames || inputs);
      const figures = `${each.toFixed(1)} ms a frame, over ${frames} frames for ${inputs} inputs`;
      console.log(`${board.game} on ${renderer}, ${what}: ${figures}`);
    };

    await startLargest(page, board);
    await measure('play', 16, 400, (count) => board.move(page, count));
    await board.fill?.(page);
    const circle = await circler(page);
    await measure('hover', 80, 20, circle);
    if (board.zooms) {
      await measure('zoom', 13, 300, (count) => page.mouse.wheel(0, count % 10 < 5 ? -120 : 120));
      await page.mouse.down({ button: 'right' });
      await measure('pan', 80, 20, circle);
      await page.mouse.up({ button: 'right' });
    }
  }
  await app.close();
}

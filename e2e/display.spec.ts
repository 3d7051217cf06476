import { act, changeSettings, startGame } from './support/bridge';
import { boardAtRest, button, colourAt, expect, pointOf, test } from './support/test';
import { handedOver } from './support/turns';

const games = ['connect4', 'rullo', 'oca', 'granjeros'];

test('every board has one pixel for each of the screen’s, from 800×600 to 4K, and after the scale changes', async ({
  open,
}) => {
  const { app, page } = await open({ renderer: 'canvas' });
  const zoom = (factor) =>
    app.evaluate(({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].webContents.setZoomFactor(to), factor);
  const sharpness = () =>
    page.locator('.board canvas').evaluate((canvas) => {
      const [shown, room] = [canvas, canvas.parentElement].map((element) => element.getBoundingClientRect());
      const off = Math.max(
        Math.abs(canvas.width - shown.width * devicePixelRatio),
        Math.abs(canvas.height - shown.height * devicePixelRatio),
      );
      return {
        scale: devicePixelRatio,
        width: Math.round(innerWidth * devicePixelRatio),
        sharp: off < 0.1,
        fills: Math.abs(shown.width - room.width) <= 1 && room.width > innerWidth / 2,
      };
    });
  await changeSettings(page, { motion: 'reduced' });
  for (const game of games) {
    await startGame(page, game);
    for (const [width, height, scale] of [
      [800, 575, 1],
      [1250, 800, 1.25],
      [3840, 2160, 2],
      [3840, 2160, 1],
    ]) {
      await zoom(1);
      // Not the window's size, which Windows and macOS keep within the screen.
      await page.setViewportSize({ width, height });
      await zoom(scale);
      await expect
        .poll(sharpness, { message: `${game} at ${width}` })
        .toEqual({ scale, width, sharp: true, fills: true });
    }
    await page.setViewportSize({ width: 800, height: 575 });
  }
});

test('no board asks for a frame while the player thinks', async ({ open }) => {
  const { page } = await open({ renderer: 'canvas' });
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => (window.asked++, request(draw));
  });
  for (const game of games) {
    await startGame(page, game);
    // In Mercado the lot may give the computer the start.
    await handedOver(page);
    await boardAtRest(page);
    await page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
    await page.evaluate(() => (window.asked = 0));
    await page.waitForTimeout(500);
    expect(await page.evaluate(() => window.asked), game).toBe(0);
  }
});

test('the theme and motion follow the system until they are chosen, and the board with them', async ({ open }) => {
  const launched = await open({ renderer: 'canvas' });
  const { page } = launched;
  const root = page.locator('html');
  await startGame(page, 'connect4');
  const hole = async () => Math.max(...(await colourAt(launched, await pointOf(page, 'Column 1, row 1:'))));
  await page.emulateMedia({ colorScheme: 'light' });
  await expect.poll(hole).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await expect.poll(hole).toBeLessThan(50);
  await expect(root).toHaveAttribute('data-motion', 'reduced');
  await page.emulateMedia({ contrast: 'more' });
  await expect(root).toHaveAttribute('data-theme', 'contrast');
  await changeSettings(page, { theme: 'light', motion: 'full' });
  await expect.poll(hole).toBeGreaterThan(200);
  await expect(root).toHaveAttribute('data-motion', 'full');
});

test('a move makes a sound, unless muted', async ({ open }) => {
  const { page } = await open({ renderer: 'canvas' });
  await page.evaluate(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    window.notes = 0;
    AudioScheduledSourceNode.prototype.start = function (...when) {
      window.notes++;
      start.apply(this, when);
    };
  });
  const notesOfAMove = async (row) => {
    await page.evaluate(() => (window.notes = 0));
    await act(page, { type: 'drop', column: 0 });
    await expect(page.getByRole('status')).toContainText(`row ${row}`);
    return page.evaluate(() => window.notes);
  };
  await startGame(page, 'connect4', {}, [null, null]);
  expect(await notesOfAMove(1)).toBeGreaterThan(0);
  await button(page, 'Mute').click();
  await expect(button(page, 'Unmute')).toBeVisible();
  expect(await notesOfAMove(2)).toBe(0);
});

// Frames asked for, and CPU used by all of the app's processes, while each game's largest board is left alone.
// It fails if any frame is asked for.
import { _electron as electron, type ElectronApplication } from '@playwright/test';
import { setTimeout as pause } from 'node:timers/promises';
import { appEnvironment, findElectron, sandboxSwitches } from '#main/cli/electron-runtime.ts';
import { sum } from '#shared/lists.ts';
import { launchApp } from '../../e2e/support/launch';
import { projectFolder } from '../project.mjs';
import { blankApp } from './app/cold-start';
import { report } from './app/figures';
import { largestBoards, startLargest } from './app/largest-boards';

/** Long enough for animations and sounds to end, and the audio device to be let go. */
const settleMs = 6000;
const watchMs = 10_000;

/** In all, and in words by kind of process. */
async function percentOfACore(app: ElectronApplication): Promise<{ total: number; parts: string }> {
  const metrics = () => app.evaluate((running) => running.app.getAppMetrics());
  const before = new Map((await metrics()).map(({ pid, cpu }) => [pid, cpu.cumulativeCPUUsage]));
  await pause(watchMs);
  const used = (await metrics()).map(({ pid, type, cpu }) => ({
    type,
    percent: (((cpu.cumulativeCPUUsage ?? NaN) - (before.get(pid) ?? 0)) * 1000 * 100) / watchMs,
  }));
  const parts = used.map(({ type, percent }) => `${type} ${percent.toFixed(1)}`).join(', ');
  return { total: sum(used.map(({ percent }) => percent)), parts };
}

const blank = await electron.launch({
  executablePath: findElectron(projectFolder).executable,
  args: [blankApp(), ...sandboxSwitches(), '--ignore-gpu-blocklist'],
  env: appEnvironment(),
});
await pause(settleMs);
const { total: baseline } = await percentOfACore(blank);
await blank.close();

const { app, page } = await launchApp();
await page.evaluate(
  '{ const request = requestAnimationFrame; window.requestAnimationFrame = (draw) => (window.asked++, request(draw)); }',
);
for (const board of largestBoards) {
  await startLargest(page, board);
  await board.move(page, 0);
  await pause(settleMs);
  await page.evaluate('window.asked = 0');
  const { total: used, parts } = await percentOfACore(app);
  const frames = await page.evaluate<number>('window.asked');
  const figures = `${frames} frames, ${used.toFixed(2)}% of a core (${parts}) against the blank window's ${baseline.toFixed(2)}%`;
  report(`idle on ${board.game}`, figures, frames === 0);
}
await app.close();

// Whether either event loop is held while `avanzado` thinks on 12×12: the worst delay of a 2 ms timer, beside idle.
// Motion is reduced and the watch starts once the person's disc is drawn, so that drawing is not counted as thinking.
import { itemAt, range } from '#shared/lists.ts';
import { launchApp } from '../../e2e/support/launch';
import { report } from './app/figures';

const watchMs = 300;
const allowedMs = 20;

function worstDelay(ms: number): Promise<number> {
  return new Promise((resolve) => {
    const started = performance.now();
    let [last, worst] = [started, 0];
    const timer = setInterval(() => {
      const now = performance.now();
      [last, worst] = [now, Math.max(worst, now - last)];
      if (now - started > ms) {
        clearInterval(timer);
        resolve(worst);
      }
    }, 2);
  });
}

const { app, page } = await launchApp({
  args: ['--game', 'connect4', '--size', '12x12', '--level', 'avanzado'],
  renderer: 'canvas',
});
await page.evaluate(() => window.recreo.ask['app:settings']({ changes: { motion: 'reduced', muted: true } }));
const watch = () => Promise.all([app.evaluate(`(${worstDelay})(${watchMs})`), page.evaluate(worstDelay, watchMs)]);
const awaiting = (who: string) =>
  page.locator(`[data-awaiting=${who}] canvas:not([data-drawing])`).waitFor({ timeout: 5000 });

const delays: Record<'idle' | 'thinking', unknown[][]> = { idle: [], thinking: [] };
for (const _ of range(4)) {
  for (const key of '159') {
    await awaiting('person');
    delays.idle.push(await watch());
    await page.keyboard.press(key);
    await awaiting('computer');
    delays.thinking.push(await watch());
  }
  await page.evaluate(async () => {
    const boot = await window.recreo.ask['app:boot']({});
    await window.recreo.ask['match:restart']({ matchId: (boot.ok && boot.value.match?.matchId) || '' });
  });
}
await app.close();

['main process', 'renderer'].forEach((loop, index) => {
  const [idle = 0, thinking = 0] = Object.values(delays).map((watches) =>
    Math.max(...watches.map((both) => Number(itemAt(both, index)))),
  );
  report(
    `worst delay in the ${loop}`,
    `${thinking.toFixed(1)} ms thinking, ${idle.toFixed(1)} ms idle`,
    thinking <= idle + allowedMs,
  );
});

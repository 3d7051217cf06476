// The working set of all the app's processes after 200 changes of game, beside what it was after 20.
import { setTimeout as pause } from 'node:timers/promises';
import { itemAt, range, sum } from '#shared/lists.ts';
import { changeSettings, startGame } from '../../e2e/support/bridge';
import { launchApp } from '../../e2e/support/launch';
import { report } from './app/figures';

const games = ['connect4', 'rullo', 'oca', 'granjeros'];
const { app, page } = await launchApp();
await changeSettings(page, { muted: true });
const devTools = await page.context().newCDPSession(page);

/** In megabytes, by kind of process, with what is only waiting to be collected gone. */
async function memory(): Promise<Record<string, number>> {
  await pause(3000);
  await devTools.send('HeapProfiler.collectGarbage');
  await app.evaluate(
    `process.getBuiltinModule('v8').setFlagsFromString('--expose-gc'); process.getBuiltinModule('vm').runInNewContext('gc')()`,
  );
  await pause(2000);
  const processes = await app.evaluate((running) => running.app.getAppMetrics());
  return Object.fromEntries(
    processes.map(({ type, name = type, memory: used }) => [name, Math.round(used.workingSetSize / 1024)]),
  );
}

const measured = [];
for (const change of range(200)) {
  await startGame(page, itemAt(games, change % games.length));
  if (change === 19 || change === 199) {
    measured.push(await memory());
  }
}
await app.close();

console.table(measured);
const [early = 0, late = 0] = measured.map((byProcess) => sum(Object.values(byProcess)));
report(
  'memory after 200 changes of game',
  `${late} MB against ${early} MB after 20, ${(late / early).toFixed(2)} times`,
  late <= 1.1 * early,
);

// A whole class answers at once. The time runs from the first answer's sending to the last one's receipt, which a device
// gets only when its answer is on disk. Rooms of 30 and of 300 take turns, each with its devices in another process.
import { setTimeout as wait } from 'node:timers/promises';
import { ocaClass } from '#shared/games/oca/class/game.ts';
import { classSetupOf } from '#shared/games/oca/class/lessons.testing.ts';
import { range } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';
import { median, report } from './app/figures';
import { openHosted } from './room/hosted';

const [warmUps, trials] = [10, 30];

async function openClass(count: number) {
  const hosted = await openHosted();
  const { app, host, order } = hosted;
  const { connection } = host;
  await app.contextFor(connection).start(ocaClass, classSetupOf({ teams: 6 }, warmUps + trials), []);
  const { port, code } = host.room.view;
  await order({ type: 'connect', port, count, code });
  const position = () => ({ matchId: connection.match?.id, round: connection.match?.round });
  const teach = async (type: string) => {
    unwrap(await connection.ask('match:act', { ...position(), action: { type } }));
    await app.disk.flush();
    await wait(100);
  };
  const times: number[] = [];
  async function askOne(question: number): Promise<void> {
    await teach('ask');
    const action = { type: 'answer', question, response: [question % 3] };
    const asking = { channel: 'match:act', request: { ...position(), action }, id: `${question}` };
    times.push((await order({ type: 'all', port, asking })).ms / count);
    await teach('reveal');
    await teach('move');
  }
  return { askOne, close: hosted.close, each: () => median(times.slice(warmUps)) };
}

const [few, many] = [await openClass(30), await openClass(300)];
for (const question of range(warmUps + trials)) {
  await few.askOne(question);
  await many.askOne(question);
}
const ratio = many.each() / few.each();
const figures = `${many.each().toFixed(3)} ms each, against ${few.each().toFixed(3)} ms with 30, ${ratio.toFixed(2)} times`;
report('300 answers at once', `${figures} (at most 1.5)`, ratio <= 1.5);
await Promise.all([few.close(), many.close()]);

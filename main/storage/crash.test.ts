import { build } from 'esbuild';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { openTestApp, temporaryFolder } from '#main/app/app.testing.ts';
import { Chance } from '#shared/chance.ts';

const kills = Number(process.env.RECREO_KILLS ?? (process.env.CI ? 20 : 200));
/** A data folder is used for this many kills, so that each start meets what earlier kills left. */
const killsPerHome = 10;

async function killWhileWriting(script, home, round, afterMs) {
  const writer = spawn(process.execPath, [script, home, String(round)], { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(writer, 'close');
  const facts = [];
  for await (const line of createInterface({ input: writer.stdout })) {
    if (facts.push(JSON.parse(line)) === 1) {
      setTimeout(() => writer.kill('SIGKILL'), afterMs);
    }
  }
  expect((await closed)[1]).toBe('SIGKILL');
  return facts;
}

test(
  `after each of ${kills} kills, everything opens, and nothing reported as saved is missing`,
  { timeout: kills * 20_000 },
  async () => {
    const script = join(temporaryFolder(), 'writer.cjs');
    await build({
      entryPoints: [join(import.meta.dirname, 'writer.testing.ts')],
      outfile: script,
      bundle: true,
      platform: 'node',
      logLevel: 'error',
    });
    const chance = Chance.fromSeed(4);
    let home;
    let facts;
    let checked = 0;
    for (let round = 0; round < kills; round++) {
      if (round % killsPerHome === 0) {
        [home, facts] = [temporaryFolder(), []];
      }
      facts.push(...(await killWhileWriting(script, home, round, chance.between(0, 300))));

      const { main, notices } = await openTestApp(home);
      const owners = ['guest', ...main.playerStore.players.map(({ id }) => id)];
      expect(owners).toEqual(expect.arrayContaining(facts.flatMap(({ player }) => player ?? [])));
      const stored = new Map();
      for (const owner of owners) {
        const items = (await main.library.summaries(owner)).map(({ item }) => item);
        for (const { id } of items) {
          stored.set(id, await main.library.use(owner, id, ({ state }) => state.notation));
        }
        const counted = (await main.results.ledgerOf(owner)).tallies.map(({ match }) => match);
        const ended = (await main.library.peek(owner)).flatMap(({ playerResults }) =>
          playerResults.map(({ tally }) => tally.match),
        );
        expect(counted.toSorted()).toEqual(ended.toSorted());
        expect(ended.toSorted()).toEqual(
          items
            .filter(({ status }) => status !== 'playing')
            .map(({ id }) => id)
            .toSorted(),
        );
      }
      for (const { match, notation } of facts.filter((fact) => fact.match)) {
        expect(stored.get(match)?.slice(0, notation.length)).toBe(notation);
        checked++;
      }
      expect(notices()).toEqual([]);
      await main.close();
    }
    expect(checked).toBeGreaterThan(kills);
  },
);

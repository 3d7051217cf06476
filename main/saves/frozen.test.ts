import fs from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openTestApp } from '#main/app/app.testing.ts';
import { checkFiles } from '#main/cli/check.ts';
import { services } from '#main/games/registry.ts';

// These files are what a release wrote. They are never edited: a change of format adds new ones beside them.
const fixtures = join(import.meta.dirname, 'fixtures');
const versions = services.flatMap(({ game }) =>
  Array.from({ length: game.rulesVersion }, (_, index) => `${game.id}-${index + 1}`),
);

test.each(versions)(
  'the frozen save %s opens to the state that it was left in, and replays from its start',
  async (name) => {
    const path = join(fixtures, `${name}.recreo`);
    const expected = JSON.parse(await fs.readFile(join(fixtures, `${name}.json`), 'utf8'));
    expect(await checkFiles(services, [path])).toMatchObject({ data: expected, warnings: [] });

    const app = await openTestApp();
    app.picked.push(path);
    await app.ask('app:open', {});
    for (let step = 0; step <= expected.actions; step++) {
      const { frame } = await app.ask('library:replay', { matchId: app.snapshot().matchId, step });
      expect(frame.snapshot.step).toBe(step);
    }
    expect([app.errors, app.notices()]).toEqual([[], []]);
  },
);

import fs from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { temporaryFolder } from '#main/app/app.testing.ts';
import { writeWhole } from './durable';
import { sweepDrafts } from './sweep';

/** The draft that a write to this path leaves if the process dies before renaming it. */
async function draftOf(path) {
  const rename = vi.spyOn(fs, 'rename').mockResolvedValue();
  await writeWhole(path, 'unfinished');
  const [[draft]] = rename.mock.calls;
  rename.mockRestore();
  return draft;
}

test('old drafts of ours are swept; new ones, stored files and what is not ours stay', async () => {
  const home = temporaryFolder();
  const draftsOf = async (...paths) => {
    const drafts = [];
    for (const path of paths) {
      drafts.push(await draftOf(join(home, path)));
    }
    return drafts;
  };
  const stale = await draftsOf('settings.json.bak', 'players/guest/saves/a.recreo', 'pictures/a/1.bmp');
  const kept = [...(await draftsOf('homework.txt', 'homework/essay.txt')), join(dirname(stale[1]), 'b.recreo')];
  await fs.writeFile(kept[2], 'a save');
  for (const path of [...stale, ...kept]) {
    await fs.utimes(path, 0, 0);
  }
  kept.push(...(await draftsOf('players.json')));

  await sweepDrafts(home);
  const left = (await fs.readdir(home, { recursive: true, withFileTypes: true })).filter((entry) => entry.isFile());
  expect(left.map(({ name }) => name).toSorted()).toEqual(kept.map((path) => basename(path)).toSorted());
});

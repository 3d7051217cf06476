import fs from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { temporaryFolder } from '#main/app/app.testing.ts';
import { freshFolder } from '#main/files/fresh-folder.ts';
import { ensureFolder, writeWhole } from './durable';

afterEach(() => vi.restoreAllMocks());

const refusal = Object.assign(new Error('operation not permitted'), { code: 'EPERM' });

/** A folder that answers `mkdir` as the top of a drive does on Windows. */
function topOfDrive(): string {
  const top = temporaryFolder();
  const { mkdir } = fs;
  vi.spyOn(fs, 'mkdir').mockImplementation((path, options) =>
    path === top ? Promise.reject(refusal) : mkdir(path, options),
  );
  return top;
}

test('a file can be written at the top of a drive', async () => {
  const path = join(topOfDrive(), 'game.recreo');
  await writeWhole(path, 'saved');
  expect(await fs.readFile(path, 'utf8')).toBe('saved');
});

test('fresh folders can be made at the top of a drive', async () => {
  const top = topOfDrive();
  await freshFolder(top, 'Recreo');
  await freshFolder(top, 'Recreo');
  expect((await fs.readdir(top)).toSorted()).toEqual(['Recreo', 'Recreo 2']);
});

test('a drive that has been taken out is an error', async () => {
  const top = topOfDrive();
  await fs.rmdir(top);
  await expect(ensureFolder(top)).rejects.toBe(refusal);
});

test('a file in the place of a folder is an error', async () => {
  const path = join(temporaryFolder(), 'taken');
  await fs.writeFile(path, '');
  await expect(ensureFolder(path)).rejects.toMatchObject({ code: 'EEXIST' });
});

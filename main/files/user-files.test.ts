import { mkdtemp, readFile, rm, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { maxTextBytes } from '#shared/text/decode.ts';
import { readUserFile } from './user-files';

vi.mock('node:fs/promises', { spy: true });

let folder = '';
let path = '';

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'recreo-files-'));
  path = join(folder, 'cultivos.txt');
  await writeFile(path, 'a');
  vi.mocked(readFile).mockClear();
});

afterEach(() => rm(folder, { recursive: true }));

const refusal = (key: string) => ({ reason: { key } });

test('a file is known by its name alone', async () => {
  expect(await readUserFile(path)).toMatchObject({ name: 'cultivos.txt', bytes: Buffer.from('a') });
});

test('the file beside it is found in any letter case, and only in that folder', async () => {
  await writeFile(join(folder, 'Destinos.TXT'), 'b');
  const file = await readUserFile(path);
  expect(await file.beside('destinos.txt')).toEqual({
    name: 'Destinos.TXT',
    path: join(folder, 'Destinos.TXT'),
    beside: expect.any(Function),
    bytes: Buffer.from('b'),
    text: 'b',
  });
  expect(await file.beside('./Destinos.TXT')).toBeNull();
});

test('a missing file and a folder each get their own message', async () => {
  await expect(readUserFile(join(folder, 'none.txt'))).rejects.toMatchObject(refusal('fileMissing'));
  await expect(readUserFile(folder)).rejects.toMatchObject(refusal('fileIsFolder'));
});

test.each([
  ['EACCES', 'fileForbidden'],
  ['EIO', 'fileUnreadable'],
])('%s from the system is told as %s', async (code, key) => {
  vi.mocked(readFile).mockRejectedValueOnce(Object.assign(new Error(code), { code }));
  await expect(readUserFile(path)).rejects.toMatchObject(refusal(key));
});

test('a file over the limit is refused before it is read', async () => {
  await truncate(path, maxTextBytes + 1);
  await expect(readUserFile(path)).rejects.toMatchObject(refusal('fileTooLarge'));
  expect(readFile).not.toHaveBeenCalled();
});

import fs from 'node:fs/promises';
import { join } from 'node:path';
import { sum } from '#shared/lists.ts';

/** The number and total size of these files in a folder. */
export async function measureFiles(
  folder: string,
  names: readonly string[],
): Promise<{ count: number; bytes: number }> {
  const sizes = await Promise.all(names.map(async (name) => (await fs.stat(join(folder, name))).size));
  return { count: names.length, bytes: sum(sizes) };
}

import fs from 'node:fs/promises';
import { join } from 'node:path';
import { errorCode } from '#main/storage/durable.ts';

/** Makes a folder of that name, or of that name and a number, so that nothing made earlier is written over. */
export async function freshFolder(parent: string, name: string, attempt = 1): Promise<string> {
  const folder = join(parent, attempt === 1 ? name : `${name} ${attempt}`);
  try {
    await fs.mkdir(folder);
    return folder;
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') {
      throw error;
    }
    return freshFolder(parent, name, attempt + 1);
  }
}

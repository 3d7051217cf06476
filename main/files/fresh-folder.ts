import fs from 'node:fs/promises';
import { join } from 'node:path';
import { errorCode } from '#main/storage/durable.ts';

/** Creates `parent/name`, or `name 2`, `name 3` and so on if it exists, and returns its path. */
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

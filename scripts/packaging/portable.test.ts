import { getConfig } from 'app-builder-lib/out/util/config/config';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { projectFolder } from '../project.mjs';

test('each launch of the portable build unpacks into a folder of its own', async () => {
  expect((await getConfig(projectFolder, null, null)).portable.unpackDirName).toBe(true);

  // electron-builder's manual and its code disagree on the option, so an update may turn its meaning round.
  const target = createRequire(import.meta.url).resolve('app-builder-lib/out/targets/nsis/NsisTarget');
  const sharesOneFolder = /if \(.*\|\| !unpackDirName\) \{\s*defines\.UNPACK_DIR_NAME =/;
  expect(sharesOneFolder.test(readFileSync(target, 'utf8')), 'only a name or a false value shares a folder').toBe(true);
});

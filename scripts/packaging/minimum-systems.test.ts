import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectFolder } from '../project.mjs';

const read = (path: string) => readFileSync(join(projectFolder, path), 'utf8');

/** Electron names a macOS, and we give its number. */
const macVersions = { Ventura: 13, Sonoma: 14, Sequoia: 15 };

test.each(['README.md', 'README.es.md', 'docs/releasing.md'])(
  '%s gives the oldest systems of the pinned Electron',
  (page) => {
    const supported = read('node_modules/electron/README.md');
    const mac = /macOS \((\w+) and up\)/.exec(supported)?.[1];
    const windows = /Windows (\d+) and up/.exec(supported)?.[1];
    expect(read(page)).toContain(`macOS ${macVersions[mac]}`);
    expect(read(page)).toContain(`Windows ${windows}`);
  },
);

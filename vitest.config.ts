import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };

const folders = ['shared', 'main', 'renderer', 'scripts', 'e2e'];

/** The test files that use `vi`, whose mocks, spies and fake timers must reach no other file. */
const mocking = folders
  .flatMap((folder) =>
    readdirSync(join(import.meta.dirname, folder), { recursive: true, encoding: 'utf8' }).map(
      (path) => `${folder}/${path.replaceAll('\\', '/')}`,
    ),
  )
  .filter((path) => /\.test\.tsx?$/.test(path) && /\bvi\b/.test(readFileSync(join(import.meta.dirname, path), 'utf8')));

export default defineConfig({
  define: { APP_VERSION: JSON.stringify(manifest.version) },
  test: {
    // Loading the app takes longer than most files' tests, so the files that mock nothing share their modules.
    projects: [
      { extends: true, test: { name: 'isolated', include: mocking } },
      {
        extends: true,
        test: { name: 'plain', include: [`{${folders.join()}}/**/*.test.{ts,tsx}`], exclude: mocking, isolate: false },
      },
    ],
    // Many tests wait for the disk, a lock or a socket, and one more worker than there are cores fills that time.
    maxWorkers: availableParallelism() + 1,
    // Speed is measured by the benchmarks; this limit only catches a hang, however busy the machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});

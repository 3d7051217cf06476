import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };

export default defineConfig({
  define: { APP_VERSION: JSON.stringify(manifest.version) },
  test: {
    include: ['{shared,main,renderer,scripts,e2e}/**/*.test.{ts,tsx}'],
    // Vitest would leave one core free, which on a machine with two means one worker.
    maxWorkers: '100%',
    // Speed is measured by the benchmarks; this limit only catches a hang, however busy the machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});

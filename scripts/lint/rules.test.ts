import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { projectFolder } from '../project.mjs';
import { commandScript } from '../setup/dependencies.mjs';

const imports = 'recreo(imports)';

const forbidden = [
  ['main/a.ts', "import '../renderer/page';", imports],
  ['main/b.test.ts', "export * from '../renderer/page';", imports],
  ['main/c.ts', "import '../scripts/build';", imports],
  ['main/d.ts', "import './match.testing';", imports],
  ['main/cli/a.ts', "import 'electron';", imports],
  ['main/games/oca/a.ts', "import '../../../shared/games/rullo/rules';", imports],
  ['main/saves/a.ts', "import '#main/match/match.ts';", imports],
  ['main/match/a.ts', "import '../players/ledger';", imports],
  ['main/games/oca/c.ts', "export type { App } from '#main/app/app.ts';", imports],
  ['main/games/a.ts', "import './oca/service';", imports],
  ['main/attic/a.ts', "import '#main/storage/disk.ts';", imports],
  ['main/storage/a.ts', "import '#renderer/kit/button.tsx';", imports],
  ['renderer/a.tsx', "export type { Match } from '../main/match';", imports],
  ['renderer/b.ts', "export const lazy = import('../main/match');", imports],
  ['renderer/c.ts', "export type Match = import('../main/match').Match;", imports],
  ['renderer/d.ts', "import 'node:fs';", imports],
  ['renderer/e.ts', "import 'electron';", imports],
  ['renderer/f.ts', "import 'zod';", imports],
  ['renderer/kit/a.ts', "import '#renderer/stage/board.tsx';", imports],
  ['renderer/players/a.ts', "export type { GameUi } from '#renderer/match/game-ui.ts';", imports],
  ['renderer/match/a.ts', "import '../window/route';", imports],
  ['renderer/library/a.ts', "import '#renderer/games/registry.ts';", imports],
  ['renderer/games/oca/a.ts', "import '#renderer/window/route.ts';", imports],
  ['renderer/games/oca/b.ts', "import '../registry';", imports],
  ['renderer/attic/a.ts', "import '#renderer/kit/button.tsx';", imports],
  ['shared/a.ts', "import '../main/match';", imports],
  ['shared/b.ts', "import '../renderer/page';", imports],
  ['shared/c.ts', "import 'node:fs';", imports],
  ['shared/d.ts', "import 'pixi.js';", imports],
  ['shared/games/oca/a.ts', "import '../rullo/rules';", imports],
  ['shared/e.ts', 'export const title = document.title;', 'eslint(no-undef)'],
  ['shared/f.ts', 'export const home = process.env.HOME;', 'eslint(no-undef)'],
  ['shared/g.ts', 'export const now = performance.now();', 'eslint(no-undef)'],
  ['shared/h.ts', 'export const now = Date.now();', 'eslint(no-restricted-globals)'],
  ['shared/i.ts', 'export const roll = Math.random();', 'eslint(no-restricted-properties)'],
  ['e2e/a.spec.ts', 'if (process.env.A) process.exit();', 'eslint(curly)'],
  ['e2e/b.spec.ts', 'export type Loose = any;', 'typescript(no-explicit-any)'],
  ['e2e/c.spec.ts', 'export const home = process.env.HOME!;', 'typescript(no-non-null-assertion)'],
] as const;

const allowed = [
  ['main/games/registry.ts', "import './oca/service'; import './rullo/service';"],
  ['main/match/b.ts', "import '#main/saves/save.ts'; import '#main/version.ts'; import './clock';"],
  ['main/saves/b.test.ts', "import '#main/app/app.testing.ts';"],
  ['main/games/oca/b.ts', "import '../../../shared/games/oca/rules'; import 'node:fs';"],
  ['main/electron/a.ts', "import 'electron';"],
  ['renderer/g.ts', "import './main'; import '../shared/result'; import 'pixi.js';"],
  ['renderer/window/a.ts', "import '#renderer/games/registry.ts'; import '#renderer/library/library-screen.tsx';"],
  ['renderer/games/registry.ts', "import '#renderer/games/oca/listing.ts'; import '#renderer/match/game-ui.ts';"],
  ['renderer/match/b.ts', "import '#renderer/players/sign-in.tsx'; import '#renderer/stage/board.tsx';"],
  ['renderer/stage/a.ts', "import '#renderer/kit/focus.ts'; import './geometry';"],
  ['shared/zod.ts', "import 'zod';"],
  ['shared/j.ts', 'export const tools: Partial<unknown[]> = [new TextDecoder(), new Intl.ListFormat(), new Map()];'],
  ['shared/k.test.ts', "import 'vitest'; import './game.testing'; export const bytes = Buffer.from('a');"],
] as const;

const sample = realpathSync(mkdtempSync(join(tmpdir(), 'recreo-lint-')));
let diagnostics: { filename: string; code: string }[] = [];

function rulesBrokenBy(file: string): string[] {
  return diagnostics.filter(({ filename }) => filename.replaceAll('\\', '/') === file).map(({ code }) => code);
}

beforeAll(() => {
  for (const path of ['.oxlintrc.json', 'scripts/lint/import-rules.mjs']) {
    cpSync(join(projectFolder, path), join(sample, path));
  }
  for (const [file, code] of [...forbidden, ...allowed]) {
    mkdirSync(dirname(join(sample, file)), { recursive: true });
    writeFileSync(join(sample, file), code);
  }
  const oxlint = [commandScript('oxlint', 'oxlint'), '--format=json'];
  ({ diagnostics } = JSON.parse(spawnSync(process.execPath, oxlint, { cwd: sample, encoding: 'utf8' }).stdout));
});

afterAll(() => rmSync(sample, { recursive: true }));

test.each(forbidden)('%s may not say: %s', (file, _code, rule) => {
  expect(rulesBrokenBy(file)).toEqual([rule]);
});

test.each(allowed)('%s may say: %s', (file) => {
  expect(rulesBrokenBy(file)).toEqual([]);
});

import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { electronExecutableIn, findElectron } from './electron-runtime';
import { openApp } from './open-app';
import { say } from './runtime-messages';
import { whyNoSandbox } from './sandbox';

vi.mock('./electron-runtime', { spy: true });
vi.mock('./sandbox');

let project = '';

function write(path: string, text = ''): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** Stands in for the `electron` package, whose installer either leaves a runtime in `dist` or fails. */
function electronPackage(download: 'works' | 'fails'): string {
  const dist = join(project, 'node_modules', 'electron', 'dist');
  const remote = join(project, 'remote');
  write(electronExecutableIn(remote));
  const copy = `require('node:fs').cpSync(${JSON.stringify(remote)}, ${JSON.stringify(dist)}, { recursive: true });`;
  write(join(dirname(dist), 'install.js'), download === 'works' ? copy : 'process.exit(1);');
  return dist;
}

function fallbackScript(): string {
  const folder = join(project, 'fallback');
  write(electronExecutableIn(folder));
  write(join(project, 'scripts', 'setup', 'electron-from-conda.mjs'), `console.log(${JSON.stringify(folder)});`);
  return folder;
}

function onPlatform(platform: NodeJS.Platform): void {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
}

beforeEach(() => {
  project = realpathSync(mkdtempSync(join(tmpdir(), 'recreo-runtime-')));
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', undefined);
  vi.stubEnv('RECREO_SKIP_ELECTRON_DOWNLOAD', undefined);
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  rmSync(project, { recursive: true });
});

test("Electron's own download comes before the fallback", () => {
  const dist = electronPackage('works');
  fallbackScript();
  expect(findElectron(project).folder).toBe(dist);
});

test('a failed download falls back on Linux', () => {
  onPlatform('linux');
  electronPackage('fails');
  const fallback = fallbackScript();
  expect(findElectron(project).folder).toBe(fallback);
});

test('a failed download is refused on other systems', () => {
  onPlatform('darwin');
  electronPackage('fails');
  fallbackScript();
  expect(() => findElectron(project)).toThrow('noElectron');
});

test('with the skip variable no download is tried', () => {
  onPlatform('linux');
  vi.stubEnv('RECREO_SKIP_ELECTRON_DOWNLOAD', '1');
  const dist = electronPackage('works');
  const fallback = fallbackScript();
  expect(findElectron(project).folder).toBe(fallback);
  expect(existsSync(dist)).toBe(false);
});

test('an override that holds no Electron is refused, not passed over', () => {
  electronPackage('works');
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', project);
  expect(() => findElectron(project)).toThrow('overrideHasNoElectron');
});

/** Opens an app that notes how it was started and exits 3. Node stands in for Electron: it too runs a folder. */
async function openStandIn(args: string[]) {
  vi.mocked(findElectron).mockReturnValueOnce({ folder: dirname(process.execPath), executable: process.execPath });
  write(
    join(project, 'index.js'),
    `const seen = { args: process.argv.slice(2), asNode: 'ELECTRON_RUN_AS_NODE' in process.env };
    require('node:fs').writeFileSync(__dirname + '/seen.json', JSON.stringify(seen));
    process.exit(3);`,
  );
  const told = [];
  const code = await openApp(join(project, 'out'), args, (message) => told.push(message.key));
  return { ...JSON.parse(readFileSync(join(project, 'seen.json'), 'utf8')), code, told };
}

test("the app gets its arguments whole, does not run as Node, and its exit code is the command's", async () => {
  vi.mocked(whyNoSandbox).mockReturnValueOnce(null);
  vi.stubEnv('ELECTRON_RUN_AS_NODE', '1');
  const args = ['mi partida ñ.jgo', '--lang', 'es'];
  expect(await openStandIn(args)).toEqual({ args, asNode: false, code: 3, told: [] });
});

test('the sandbox is never turned off without saying why', async () => {
  vi.mocked(whyNoSandbox).mockReturnValueOnce(say('noSandboxHere'));
  expect(await openStandIn(['a.jgo'])).toMatchObject({ args: ['--no-sandbox', 'a.jgo'], told: ['noSandboxHere'] });
});

import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { moduleNames, type ModuleName } from '#shared/games/connect4/solver/wasm-prover.ts';
import { projectFolder } from '../../project.mjs';

const sourceFolder = join(projectFolder, 'shared', 'games', 'connect4', 'solver', 'assembly');
export const cacheFolder = join(projectFolder, 'node_modules', '.cache', 'recreo');

/** Changes with the source, the compiler and the way that it is run. */
async function sourceHash(): Promise<string> {
  const sources = (await readdir(sourceFolder)).sort().map((name) => join(sourceFolder, name));
  const tools = ['scripts/games/connect4/compile.ts', 'node_modules/assemblyscript/package.json'];
  const hash = createHash('sha256');
  for (const path of [...sources, ...tools.map((tool) => join(projectFolder, tool))]) {
    hash.update(await readFile(path));
  }
  return hash.digest('hex').slice(0, 16);
}

/** The path of one of the solver's modules. Compiling takes seconds, so it is done only when the source has changed. */
export async function compiledModule(name: ModuleName): Promise<string> {
  const path = join(cacheFolder, `connect4-${name}-${await sourceHash()}.wasm`);
  if (!existsSync(path)) {
    const { compile } = await import('./compile');
    // Renamed into place, since test files may be compiling it at the same time.
    const draft = `${path}.${randomUUID()}`;
    await mkdir(cacheFolder, { recursive: true });
    await writeFile(draft, await compile(sourceFolder, `${name}.ts`));
    await rename(draft, path);
  }
  return path;
}

export async function buildAssets(assetsOut: string): Promise<void> {
  await mkdir(join(assetsOut, 'connect4'), { recursive: true });
  for (const name of moduleNames) {
    await copyFile(await compiledModule(name), join(assetsOut, 'connect4', `${name}.wasm`));
  }
}

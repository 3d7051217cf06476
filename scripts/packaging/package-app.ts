import { build, type AfterPackContext, type Configuration } from 'electron-builder';
import { readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { findElectron } from '#main/cli/electron-runtime.ts';
import { projectFolder } from '../project.mjs';
import { outputOf } from '../setup/commands.mjs';
import { ensureSystemPackages } from '../setup/system-packages.mjs';

/** electron-builder removes these only from a runtime that it has downloaded itself. */
async function removeDevelopmentFiles({ packager, appOutDir }: AfterPackContext): Promise<void> {
  await rm(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true });
  await rm(join(appOutDir, 'version'), { force: true });
}

/** The runtime in use. `offline` is Linux without Electron's download, where electron-builder's own will fail too. */
function runtimeInUse(): { config: Configuration; offline: boolean } {
  const { folder } = findElectron(projectFolder);
  const electronVersion = readFileSync(join(folder, 'version'), 'utf8').trim();
  const pinned = JSON.parse(readFileSync(join(projectFolder, 'node_modules/electron/package.json'), 'utf8')).version;
  const offline = process.platform === 'linux' && electronVersion !== pinned;
  if (offline) {
    // For the tar.gz it would fetch a 7-Zip of its own.
    ensureSystemPackages(['7zip']);
    process.env.ELECTRON_BUILDER_7ZIP_PATH ??= outputOf('which', ['7zz'])?.trim();
  }
  return { config: { electronDist: folder, electronVersion, afterPack: removeDevelopmentFiles }, offline };
}

/** Packages `out/` for the tests: on Linux as the tar.gz, barely compressed, and elsewhere as an unpacked folder. */
export async function packageForTests(output: string): Promise<void> {
  const config: Configuration = { ...runtimeInUse().config, directories: { output }, compression: 'store' };
  const target = process.platform === 'linux' ? { linux: ['tar.gz'] } : { dir: true };
  await build({ projectDir: projectFolder, publish: 'never', config, ...target });
}

/** Builds this system's installers into `dist/`. Offline, only the tar.gz can be built. */
export async function packageInstallers(): Promise<void> {
  const { config, offline } = runtimeInUse();
  if (offline) {
    console.error(`Packaging Electron ${config.electronVersion}, not the pinned one, and so only the tar.gz.`);
  }
  await build({ projectDir: projectFolder, publish: 'never', ...(offline && { linux: ['tar.gz'], config }) });
}

import type { Metafile } from 'esbuild';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { projectFolder } from './project.mjs';

/** They ship without passing through the bundler: the runtime, and the compiler's library inside our WebAssembly. */
const unbundled = ['electron', 'assemblyscript'].map((name) => join('node_modules', name));

async function noticeOf(folder: string): Promise<string> {
  const { name, version, license, repository } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  const files = (await readdir(folder)).filter((file) => /^(licen[sc]e|copying|(third-party-)?notice)/i.test(file));
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), 'utf8')));
  const source = String(repository?.url ?? repository ?? '').replace(/^git\+/, '');
  return [`${name} ${version} (${license})\n${source}`, ...texts].map((text) => text.trim()).join('\n\n');
}

/** The licence of every package that ends up in the app, found from what the bundler really read. */
export async function thirdPartyNotices(bundles: readonly Metafile[]): Promise<string> {
  const inputs = bundles.flatMap((bundle) => Object.keys(bundle.inputs));
  const bundled = inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const notices = await Promise.all(
    [...new Set([...bundled, ...unbundled])].map((folder) => noticeOf(join(projectFolder, folder))),
  );
  const chromium = 'The notices of Chromium and Node are in LICENSES.chromium.html, which comes with Electron.';
  return [...new Set(notices.toSorted()), chromium].join(`\n\n${'─'.repeat(40)}\n\n`);
}

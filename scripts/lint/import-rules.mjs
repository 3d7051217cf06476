// An oxlint plugin for the project's layers. It judges the file that an import resolves to, not how it is spelt, and
// knows no game by name, so a new game needs no change here.
import { isBuiltin } from 'node:module';
import { dirname, relative, resolve, sep } from 'node:path';

/** @type {Record<string, string[] | undefined>} */
const foldersOpenTo = { shared: ['shared'], main: ['main', 'shared'], renderer: ['renderer', 'shared'] };

/**
 * The parts of each top folder, highest first. A file imports from its own part and from lower rows, and from the
 * files that lie loose in its top folder. `games/*` is each game's folder, `games/registry` the list of them, and
 * `games` what is left beside that.
 *
 * @type {Record<string, string[][] | undefined>}
 */
const parts = {
  main: [
    ['electron'],
    ['cli', 'room'],
    ['app'],
    ['games/registry'],
    ['games/*'],
    ['games'],
    ['match', 'players'],
    ['saves', 'worker', 'files'],
    ['storage'],
  ],
  renderer: [
    ['window', 'guest'],
    ['room'],
    ['games/registry'],
    ['games/*'],
    ['library'],
    ['match'],
    ['players'],
    ['stage', 'print'],
    ['kit'],
  ],
  shared: [['games/registry'], ['games/*'], ['protocol'], ['players'], ['contract'], ['text', 'look'], ['words']],
};

/** Packages that touch no DOM, file, clock or unseeded chance. */
const purePackages = [
  'zod',
  'pure-rand',
  'fast-json-patch',
  'intl-messageformat',
  'papaparse',
  'jschardet',
  'iconv-lite',
  'htmlparser2',
  'gift-pegjs',
  'glicko2-lite',
  '@rgrove/parse-xml',
];

const testFile = /\.(test|testing)\.tsx?$/;

/** @param {string} path */
function gameOf(path) {
  return /^[^/]+\/games\/([^/]+)\//.exec(path)?.[1];
}

/** @param {string} path */
function partOf(path) {
  const [, part = '', inner, deeper] = path.replace(/\.tsx?$/, '').split('/');
  if (part === 'games' && (deeper !== undefined || inner === 'registry')) {
    return deeper === undefined ? 'games/registry' : 'games/*';
  }
  return inner === undefined ? undefined : part;
}

/**
 * @param {string[][]} rows
 * @param {string} file
 * @param {string} target
 */
function faultInParts(rows, file, target) {
  const [from, to] = [partOf(file), partOf(target)];
  if (from === undefined || to === undefined || from === to) {
    return undefined;
  }
  /** @param {string} part */
  const rowOf = (part) => rows.findIndex((row) => row.includes(part));
  const unlisted = [from, to].find((part) => rowOf(part) === -1);
  if (unlisted !== undefined) {
    return `${unlisted}/ has no place among the parts in scripts/lint/import-rules.mjs.`;
  }
  return rowOf(to) > rowOf(from) ? undefined : `${from} may not import ${to}, which is not below it.`;
}

/**
 * @param {string} file
 * @param {string} target
 */
function faultInProjectImport(file, target) {
  const [layer = '', targetLayer = ''] = [file, target].map((path) => path.split('/')[0]);
  const open = foldersOpenTo[layer];
  const [game, targetGame] = [gameOf(file), gameOf(target)];
  if (open && !open.includes(targetLayer) && targetLayer !== 'assets') {
    return `${layer}/ may import only ${open.map((folder) => `${folder}/`).join(' and ')}.`;
  }
  if (game && targetGame && game !== targetGame) {
    return `No game imports another: move what ${game} needs out of ${targetGame}.`;
  }
  if (open && !testFile.test(file) && /\.testing(\.tsx?)?$/.test(target)) {
    return 'Only tests import a *.testing file.';
  }
  const rows = layer === targetLayer && !testFile.test(file) ? parts[layer] : undefined;
  return rows && faultInParts(rows, file, target);
}

/**
 * @param {string} file
 * @param {string} source
 */
function faultInPackageImport(file, source) {
  const [name = ''] = /^(?:@[^/]+\/)?[^/]+/.exec(source) ?? [];
  if (name === 'zod' && file !== 'shared/zod.ts') {
    return 'Import zod from shared/zod.ts, which turns off its use of eval.';
  }
  if (testFile.test(file)) {
    return undefined;
  }
  if (file.startsWith('shared/') && !purePackages.includes(name)) {
    return `shared/ is pure: of packages it may import only ${purePackages.join(', ')}.`;
  }
  if (file.startsWith('renderer/') && (isBuiltin(source) || name === 'electron')) {
    return 'The renderer is sandboxed: it has neither Node nor Electron.';
  }
  if (file.startsWith('main/') && !file.startsWith('main/electron/') && /^electron(-log)?$/.test(name)) {
    return 'Only main/electron/ uses Electron: the rest of main/ also runs in a terminal and in workers.';
  }
  return undefined;
}

/** @typedef {{ source?: { value?: unknown } | null }} ImportingNode */
/** @typedef {{ cwd: string, filename: string, report(fault: { node: object, message: string }): void }} Context */

/** @param {Context} context */
function checkImports(context) {
  /** @param {string} path */
  const inProject = (path) => relative(context.cwd, path).replaceAll(sep, '/');
  const file = inProject(context.filename);
  /** @param {ImportingNode} node */
  const check = (node) => {
    const source = node.source?.value;
    if (typeof source !== 'string') {
      return;
    }
    const target = source.startsWith('#') ? source.slice(1) : inProject(resolve(dirname(context.filename), source));
    const message = /^[.#]/.test(source) ? faultInProjectImport(file, target) : faultInPackageImport(file, source);
    if (message !== undefined) {
      context.report({ node, message });
    }
  };
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportAllDeclaration: check,
    ExportNamedDeclaration: check,
    TSImportType: check,
  };
}

export default { meta: { name: 'recreo' }, rules: { imports: { create: checkImports } } };

// Times `recreo connect4 solve`, and any peers, on the same positions in one run, and checks every score.
// Usage: npm run bench -- POSITIONS_FOLDER ["PEER COMMAND"...] [--rounds N] [--all]
//
// A peer reads a position a line, and writes a line that starts with the position and its score. With --all, every
// set of every size in the folder is solved instead, by our solver alone.
import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { itemAt, range } from '#shared/lists.ts';
import { buildFolder } from '../project.mjs';
import { report } from './connect4-games';
import { readSet, solveCommand, time, typedPath, type Timing } from './connect4-sets';

const timedSets = { 'middle-medium': Infinity, 'begin-medium': 200, 'begin-hard': 10 };
const mostHardPositions = 50;

const ours = (size: string): string => solveCommand(buildFolder, `--no-book --size ${size}`);

function describe({ wall, user, wrong }: Timing): string {
  return `${wall.toFixed(2)} s, ${user.toFixed(2)} s of user CPU, ${wrong} wrong`;
}

/** The programs take turns, so that a busy spell falls on them all, and each is given its best round. */
function compare(folder: string, peers: readonly string[], rounds: number): void {
  for (const [name, count] of Object.entries(timedSets)) {
    const set = readSet(join(folder, `${name}.txt`), count);
    const commands = [ours('7x6'), ...peers];
    const timings = range(rounds).map(() => commands.map((command) => time(command, set)));
    const bestOf = (program: number): Timing => {
      const all = (field: keyof Timing): number[] => timings.map((round) => itemAt(round, program)[field]);
      return { wall: Math.min(...all('wall')), user: Math.min(...all('user')), wrong: Math.max(...all('wrong')) };
    };
    const own = bestOf(0);
    report(`${name} (${set.length}): ${describe(own)}`, own.wrong === 0);
    for (const [index, peer] of peers.entries()) {
      const theirs = bestOf(index + 1);
      const ratios = `${(own.wall / theirs.wall).toFixed(2)} of its time, ${(own.user / theirs.user).toFixed(2)} of its CPU`;
      report(`  ${peer}: ${describe(theirs)}; ours takes ${ratios}`, theirs.wrong === 0);
    }
  }
}

function checkAll(folder: string): void {
  for (const size of readdirSync(folder).filter((name) => /^\d+x\d+$/.test(name))) {
    for (const file of readdirSync(join(folder, size)).filter((name) => name.endsWith('.txt'))) {
      const set = readSet(join(folder, size, file), file.includes('hard') ? mostHardPositions : Infinity);
      const timing = time(ours(size), set);
      report(`${size} ${basename(file, '.txt')} (${set.length}): ${describe(timing)}`, timing.wrong === 0);
    }
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { all: { type: 'boolean' }, rounds: { type: 'string', default: '1' } },
});
const [typed, ...peers] = positionals;
const classic = [typedPath(typed ?? '', '7x6'), typedPath(typed ?? '')].find((folder) =>
  existsSync(join(folder, 'middle-medium.txt')),
);
if (typed === undefined || classic === undefined || !(Number(values.rounds) >= 1)) {
  console.error('Usage: npm run bench -- POSITIONS_FOLDER ["PEER COMMAND"...] [--rounds N] [--all]');
  console.error('The folder holds 7x6/middle-medium.txt, 7x6/begin-medium.txt and 7x6/begin-hard.txt.');
  process.exitCode = 1;
} else if (values.all) {
  checkAll(join(classic, '..'));
} else {
  compare(classic, peers, Number(values.rounds));
}

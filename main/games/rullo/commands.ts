import { once } from 'node:events';
import type { Command } from 'commander';
import { readUserFile } from '#main/files/user-files.ts';
import { numberFlag, seedFlag } from '#main/games/number-flag.ts';
import { newSeed } from '#main/games/service.ts';
import type { Terminal } from '#main/games/terminal.ts';
import { mixSeed } from '#shared/chance.ts';
import { generate } from '#shared/games/rullo/computer/generate.ts';
import { survey } from '#shared/games/rullo/computer/search.ts';
import { readCnf, writeCnf } from '#shared/games/rullo/files/cnf.ts';
import { fairLimit } from '#shared/games/rullo/presets.ts';
import { cellsOf, countOff } from '#shared/games/rullo/rules/puzzle.ts';
import { judge } from '#shared/games/rullo/setup.ts';
import { range } from '#shared/lists.ts';
import { Refused, unwrap } from '#shared/result.ts';
import { checkLevel, levelFlag, rangeFlag, sizeFlag } from './flags';
import { say } from './messages';

interface GenerateFlags {
  readonly size: string;
  readonly off: string;
  readonly level: string;
  readonly range?: string;
  readonly seed?: string;
  readonly count: string;
}

const mostPuzzles = 1_000_000;

async function printPuzzles(flags: GenerateFlags, { output }: Terminal): Promise<void> {
  const size = sizeFlag(flags.size);
  const off = numberFlag('--off', flags.off, 1, size * size - 1);
  const level = levelFlag(flags.level);
  const numbers = rangeFlag(flags.range);
  checkLevel(level, numbers);
  const count = numberFlag('--count', flags.count, 1, mostPuzzles);
  const seed = flags.seed === undefined ? newSeed() : seedFlag(flags.seed);
  for (let index = 0; index < count; index++) {
    const { puzzle } = generate({ size, off, level, range: numbers }, mixSeed(seed, index));
    if (!output.write((index === 0 ? '' : '\n') + writeCnf(puzzle, fairLimit(off), level))) {
      await once(output, 'drain');
    }
  }
}

async function printSolution(path: string, terminal: Terminal): Promise<void> {
  const file = await readUserFile(path);
  const { data: config, warnings } = unwrap(readCnf(file));
  const { puzzle, size } = config;
  if (puzzle === null) {
    throw new Refused(say('noBoard', { file: file.name }));
  }
  const findings = survey(puzzle);
  const { solution, solutions } = unwrap(judge(file.name, puzzle, findings)).data;
  warnings.forEach((warning) => terminal.tell(warning));
  for (const row of range(size)) {
    terminal.print(
      cellsOf(size, row)
        .map((cell) => (solution[cell] ? puzzle.values[cell] : '.'))
        .join(' '),
    );
  }
  terminal.print(terminal.words(say(solutions)));
  terminal.print(terminal.words(say(findings.complete ? 'fewestMoves' : 'moves', { moves: countOff(solution) })));
}

export function addCommands(program: Command, terminal: Terminal): void {
  const game = program.command('rullo').description(terminal.words(say('gameCommand')));
  game
    .command('generate')
    .description(terminal.words(say('generateCommand')))
    .requiredOption('--size <N>', terminal.words(say('sizeOption')))
    .requiredOption('--off <I>', terminal.words(say('offOption')))
    .requiredOption('--level <L>', terminal.words(say('levelOption')))
    .option('--range <R>', terminal.words(say('rangeOption')))
    .option('--seed <S>', terminal.words(say('seedOption')))
    .option('--count <K>', terminal.words(say('countOption')), '1')
    .action((flags: GenerateFlags) => printPuzzles(flags, terminal));
  game
    .command('solve')
    .description(terminal.words(say('solveCommand')))
    .argument('<FILE>')
    .action((path: string) => printSolution(path, terminal));
}

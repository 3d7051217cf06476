import type { Command } from 'commander';
import type { Terminal } from '#main/games/terminal.ts';
import type { Position, Size } from '#shared/games/connect4/board.ts';
import { chooseColumn } from '#shared/games/connect4/computer.ts';
import { levels, parseLevel } from '#shared/games/connect4/levels.ts';
import { columnSymbol, parseSize } from '#shared/games/connect4/notation.ts';
import { setUp } from '#shared/games/connect4/rules.ts';
import { replyMegabytes } from '#shared/games/connect4/solver/exact-reply.ts';
import { isExact, solve } from '#shared/games/connect4/solver/score.ts';
import { inBook } from '#shared/games/connect4/solver/solvers.ts';
import { Refused, unwrap } from '#shared/result.ts';
import { say } from './messages';
import { solversIn, studyMegabytes } from './solvers';

/** Input for the empty board, which has no moves to write. A blank line works too. */
const emptyBoard = '-';

interface MoveFlags {
  readonly level: string;
  readonly size: string;
  readonly seed: string;
}

interface SolveFlags {
  readonly size: string;
  readonly book: boolean;
  readonly timeout?: string;
}

function answerPositions(terminal: Terminal, size: Size, answer: (position: Position) => string): Promise<void> {
  const answerLine = (line: string): string => {
    const [written = ''] = line.trim().split(/\s/);
    const position = unwrap(setUp({ ...size, first: 0, position: written === emptyBoard ? '' : written }));
    return `${written} ${answer(position)}`;
  };
  return terminal.answerLines(answerLine, { blankToo: true });
}

async function answerMoves(flags: MoveFlags, terminal: Terminal): Promise<void> {
  const turn = { level: unwrap(parseLevel(flags.level)), seed: Number(flags.seed), cancelled: () => false };
  const size = unwrap(parseSize(flags.size));
  if (!/^-?\d+$/.test(flags.seed)) {
    throw new Refused(say('badSeed', { found: flags.seed }));
  }
  const solvers = solversIn(terminal.folders.assets, replyMegabytes);
  await answerPositions(terminal, size, (position) => columnSymbol(chooseColumn(position, turn, solvers)));
}

function parseSeconds(text: string): number {
  const seconds = Number(text.replace(',', '.'));
  if (!(seconds > 0)) {
    throw new Refused(say('badTimeout', { found: text }));
  }
  return seconds;
}

async function answerScores(flags: SolveFlags, terminal: Terminal): Promise<void> {
  const size = unwrap(parseSize(flags.size));
  const seconds = flags.timeout === undefined ? Infinity : parseSeconds(flags.timeout);
  const solvers = solversIn(terminal.folders.assets, studyMegabytes);
  await answerPositions(terminal, size, (position) => {
    const entry = flags.book ? inBook(solvers, position) : undefined;
    if (entry !== undefined) {
      return String(entry.score);
    }
    const deadline = performance.now() + 1000 * seconds;
    const solution = solve(solvers.prover(size), position, () => performance.now() > deadline);
    return isExact(solution) ? String(solution.least) : '?';
  });
}

export function addCommands(program: Command, terminal: Terminal): void {
  const game = program.command('connect4').description(terminal.words(say('gameCommand')));
  const subcommand = (name: 'move' | 'solve'): Command =>
    game
      .command(name)
      .description(terminal.words(say(`${name}Command`)))
      .option('--size <WxH>', terminal.words(say('sizeOption')), '7x6');
  subcommand('move')
    .requiredOption('--level <L>', terminal.words(say('levelOption', { levels: levels.join(', ') })))
    .option('--seed <S>', terminal.words(say('seedOption')), '0')
    .action((flags: MoveFlags) => answerMoves(flags, terminal));
  subcommand('solve')
    .option('--no-book', terminal.words(say('noBookOption')))
    .option('--timeout <SECONDS>', terminal.words(say('timeoutOption')))
    .action((flags: SolveFlags) => answerScores(flags, terminal));
}

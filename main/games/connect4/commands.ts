import type { Command } from 'commander';
import type { Terminal } from '#main/games/terminal.ts';
import { accuracyOf } from '#shared/games/connect4/analysis/grades.ts';
import { review } from '#shared/games/connect4/analysis/review.ts';
import { emptyPosition, type Position, type Size } from '#shared/games/connect4/board.ts';
import { chooseColumn } from '#shared/games/connect4/computer.ts';
import { levels, parseLevel } from '#shared/games/connect4/levels.ts';
import { columnSymbol, parseSize } from '#shared/games/connect4/notation.ts';
import { writePuzzle } from '#shared/games/connect4/puzzles/puzzle.ts';
import { parseGame, setUp } from '#shared/games/connect4/rules.ts';
import { replyMegabytes } from '#shared/games/connect4/solver/exact-reply.ts';
import { isExact, solve } from '#shared/games/connect4/solver/score.ts';
import { bookScore } from '#shared/games/connect4/solver/solvers.ts';
import { Refused, unwrap } from '#shared/result.ts';
import { say } from './messages';
import { puzzlesIn } from './puzzles/list';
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

/** Answers each line's first word, which is moves in notation. */
function answerMoveLists(terminal: Terminal, answer: (notation: string, written: string) => string): Promise<void> {
  const answerLine = (line: string): string => {
    const [written = ''] = line.trim().split(/\s/);
    return answer(written === emptyBoard ? '' : written, written);
  };
  return terminal.answerLines(answerLine, { blankToo: true });
}

function answerPositions(terminal: Terminal, size: Size, answer: (position: Position) => string): Promise<void> {
  return answerMoveLists(
    terminal,
    (position, written) => `${written} ${answer(unwrap(setUp({ ...size, first: 0, position })))}`,
  );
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
    const score = flags.book ? bookScore(solvers, position) : undefined;
    if (score !== undefined) {
      return String(score);
    }
    const deadline = performance.now() + 1000 * seconds;
    const solution = solve(solvers.prover(size), position, () => performance.now() > deadline);
    return isExact(solution) ? String(solution.least) : '?';
  });
}

async function answerReviews(flags: { readonly size: string }, terminal: Terminal): Promise<void> {
  const size = unwrap(parseSize(flags.size));
  const solvers = solversIn(terminal.folders.assets, replyMegabytes);
  await answerMoveLists(terminal, (notation) => {
    const reviewed = review(solvers, emptyPosition(size, 0), unwrap(parseGame(notation, size)), () => false);
    const moves = reviewed.map(({ column, grade, fault, better, proven }) => ({
      column: column + 1,
      grade,
      idea: fault?.idea ?? null,
      better: better === null ? null : better + 1,
      proven,
    }));
    const accuracy = ([0, 1] as const).map((side) => accuracyOf(reviewed, side));
    return JSON.stringify({ moves, accuracy });
  });
}

function printPuzzles(terminal: Terminal): void {
  for (const puzzle of puzzlesIn(terminal.folders.assets)) {
    terminal.print(writePuzzle({ ...puzzle, line: puzzle.line.slice(0, 1) }));
  }
}

export function addCommands(program: Command, terminal: Terminal): void {
  const game = program.command('connect4').description(terminal.words(say('gameCommand')));
  const subcommand = (name: 'move' | 'solve' | 'review'): Command =>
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
  subcommand('review').action((flags: { size: string }) => answerReviews(flags, terminal));
  game
    .command('puzzles')
    .description(terminal.words(say('puzzlesCommand')))
    .action(() => printPuzzles(terminal));
}

import type { Command } from 'commander';
import type { Terminal } from '#main/games/terminal.ts';
import { writePuzzle } from '#shared/games/connect4/puzzles/puzzle.ts';
import { puzzlesIn } from './list';
import { say } from './messages';

/** Adds `puzzles` to `recreo connect4`, which must be there already. */
export function addPuzzlesCommand(program: Command, terminal: Terminal): void {
  program.commands
    .find((game) => game.name() === 'connect4')
    ?.command('puzzles')
    .description(terminal.words(say('puzzlesCommand')))
    .action(() => {
      for (const puzzle of puzzlesIn(terminal.folders.assets)) {
        terminal.print(writePuzzle({ ...puzzle, line: puzzle.line.slice(0, 1) }));
      }
    });
}

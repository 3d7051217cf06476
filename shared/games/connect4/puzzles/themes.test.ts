import { describe, expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { classicSize, discCount, withDisc, type Position, type Side } from '../board';
import { writeMoves } from '../notation';
import { never, wasmProver } from '../solver/solvers.testing';
import { puzzleAt } from './compose';
import { goalOf, positionOf } from './puzzle';
import { refute } from './refutation';
import { onlyBest, scorerFor } from './scores';
import { ideaOf } from './sketches';
import { themeOf } from './themes';

const prover = wasmProver(classicSize);
const score = scorerFor(prover, 200_000);

/** Rows from the top down. X started, and the numbers of discs say who moves. */
function drawn(...rows: string[]): Position {
  const stacks = range(7).map((column) =>
    rows.toReversed().flatMap((row): Side[] => (row[column] === '.' ? [] : [row[column] === 'X' ? 0 : 1])),
  );
  const board = { ...classicSize, stacks };
  return { ...board, turn: discCount(board) % 2 === 0 ? 0 : 1 };
}

test.each([
  ['win-at-once', 4, 'a win comes before a block', drawn('......O', '......O', 'XXX...O')],
  ['block', 3, 'the rival’s line has a gap', drawn('O......', 'XX.X..O')],
  ['double-threat', 4, 'three get two open ends', drawn('......O', '.XX...O')],
  ['stacked-threats', 3, 'a row and a diagonal end in one column', drawn('....X..', '....O..', 'XX..O..', 'OXOOX..')],
  [
    'forcing-sequence',
    3,
    'a block gives the step to a double threat',
    drawn('...O...', '.O.O...', '.XXX...', '.OXX.O.'),
  ],
  ['stop-double-threat', 4, 'the rival is a disc from two threats', drawn('..X....', '..O.O..', '.OXXX..', '.XOOX..')],
  [
    'under-the-threat',
    7,
    'two of three columns open the rival’s cells',
    drawn('XX.OO..', 'XO.OO..', 'XO.XX..', 'OO.OX..', 'OX.XX..', 'OX.XO.X'),
  ],
  ['only-defence', 7, 'the rival has a chain of threats', drawn('...XX..', '...OX..', '...OO..', '...XX.O', '...OX.O')],
  [
    'quiet-move',
    2,
    'the first move threatens nothing',
    drawn('...OX..', '...XO..', '.X.XX..', '.O.OO..', '.X.XO..', 'OXOXOX.'),
  ],
  [
    'odd-even',
    2,
    'the rival must play under a threat on an even row',
    drawn('X..OOO.', 'XX.XXX.', 'OX.OOX.', 'XO.XXX.', 'XO.OOO.', 'XO.XOO.'),
  ],
])('the theme is %s, in column %i, where %s', (theme, column, _, position) => {
  const moves = score(position);
  expect([themeOf(position, moves, score), onlyBest(moves)?.column]).toEqual([theme, column - 1]);
});

describe('a position', () => {
  test.each([
    ['two columns win at once', '273746'],
    ['two columns make a double threat', '3747'],
    ['every move loses at once', '27374'],
  ])('is no puzzle where %s', (_, id) => {
    expect(puzzleAt(id, score)).toBeNull();
  });

  test('with a double threat asks for the win as well, after the rival’s block', () => {
    const puzzle = puzzleAt('2737', score);
    expect([writeMoves(puzzle.line), goalOf(puzzle)]).toEqual(['415', 2]);
    expect(ideaOf(puzzle).sketch.threats.map(({ cell }) => cell.column + 1)).toEqual([1, 5]);
  });

  test('is harder the further one has to see', () => {
    const ratings = ['121212', '41414', '2737', '4632443422'].map((id) => puzzleAt(id, score).rating);
    expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
  });
});

test.each([
  ['a missed block', '41414', 7, { outcome: 'loss', replies: [3] }],
  ['a double threat allowed', '273', 7, { outcome: 'loss', replies: [3, 0, 4] }],
  ['a win put off', '273746', 4, { outcome: 'slower', replies: [] }],
])('%s is refuted for what it is', (_, id, column, refutation) => {
  expect(refute(withDisc(positionOf(id), column - 1), prover, never)).toEqual(refutation);
});

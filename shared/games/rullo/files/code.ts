import { mixSeed } from '#shared/chance.ts';
import { range, sum } from '#shared/lists.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import { say } from '../messages';
import { largestSize, linesOf, smallestSize, valuesOf, type Grid, type Puzzle } from '../rules/puzzle';
import { rangeOf, ranges } from '../values';

/** Crockford's base 32, which has no letters that look like digits. */
const alphabet = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** Starts the code of a board with numbers above 9. It is not in the alphabet, so no other code has it. */
const wideMark = 'U';
const checkLength = 3;
const sizes = largestSize - smallestSize + 1;

const valueChoices = (mark: string) => ranges[mark === wideMark ? '1-19' : '1-9'].max;
const targetChoices = (grid: Grid, line: number) => sum(valuesOf(grid, line)) + 1;

function spell(number: bigint): string {
  return Array.from(number.toString(32), (digit) => alphabet.charAt(Number.parseInt(digit, 32))).join('');
}

function checkOf(body: string): string {
  return spell(BigInt((mixSeed(body) >>> 8) % 32 ** checkLength)).padStart(checkLength, '0');
}

/**
 * A whole puzzle as one number in mixed radix (size, values, targets), and three check characters. It holds the board
 * rather than a seed, so it survives changes to the generator. No target may exceed its line's total.
 */
export function writeCode(puzzle: Puzzle): string {
  const mark = rangeOf(puzzle) === '1-19' ? wideMark : '';
  const digits = [
    { digit: puzzle.size - smallestSize, radix: sizes },
    ...puzzle.values.map((value) => ({ digit: value - 1, radix: valueChoices(mark) })),
    ...puzzle.targets.map((digit, line) => ({ digit, radix: targetChoices(puzzle, line) })),
  ];
  const body =
    mark + spell(digits.reduceRight((number, { digit, radix }) => number * BigInt(radix) + BigInt(digit), 0n));
  return (body + checkOf(body)).replace(/(.{6})(?=.)/g, '$1-');
}

/** Forgives letter case, spaces, dashes and quotes, and O, I or L typed for 0 and 1. */
export function readCode(typed: string): Result<Puzzle> {
  const text = typed
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}`]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  if (text === '') {
    return refuse(say('noCode'));
  }
  const body = text.slice(0, -checkLength);
  const mark = body.startsWith(wideMark) ? wideMark : '';
  const digits = Array.from(body.slice(mark.length), (character) => alphabet.indexOf(character));
  if (digits.length === 0 || digits.includes(-1) || body + checkOf(body) !== text) {
    return refuse(say('badCode'));
  }
  let number = digits.reduce((total, digit) => total * 32n + BigInt(digit), 0n);
  const take = (radix: number) => {
    const digit = Number(number % BigInt(radix));
    number /= BigInt(radix);
    return digit;
  };
  const size = smallestSize + take(sizes);
  const grid = { size, values: range(size * size).map(() => 1 + take(valueChoices(mark))) };
  const targets = linesOf(size).map((line) => take(targetChoices(grid, line)));
  return number === 0n ? ok({ ...grid, targets }) : refuse(say('badCode'));
}

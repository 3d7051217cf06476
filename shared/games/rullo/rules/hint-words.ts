import { itemAt, sum } from '#shared/lists.ts';
import type { Message } from '#shared/words/message.ts';
import { say, sayTechnique, sayTip } from '../messages';
import type { Hint, Nudge } from '../schemas';
import { topicOf } from './hint';
import { lineName, placeOf } from './names';
import { cellsOf, inWay, waysToMake, type Puzzle, type Switches } from './puzzle';

/** A nudge or a hint in words. A type and not an interface, so that it can be a message's values. */
export type Explanation = { readonly name: Message; readonly why: Message; readonly advice: Message };

type LineHint = Extract<Hint, { line: number }>;

const mostWaysTold = 4;

/** "9+5, 9+3+2", each set of numbers once. */
function waysInWords(total: number, values: readonly number[]): string {
  const largestFirst = values.toSorted((a, b) => b - a);
  const written = waysToMake(total, largestFirst).map((way) =>
    largestFirst.filter((_, at) => inWay(way, at)).join('+'),
  );
  const ways = [...new Set(written)];
  return [...ways.slice(0, mostWaysTold), ...(ways.length > mostWaysTold ? ['…'] : [])].join(', ');
}

/** The cells of a hint's line that its reasoning takes to stay on. */
export function certainCells({ size }: Puzzle, { line, open }: LineHint, on: Switches): number[] {
  return cellsOf(size, line).filter((cell) => on[cell] && !open.includes(cell));
}

function reasoning(puzzle: Puzzle, hint: LineHint, on: Switches): Message {
  const valueOf = (cell: number) => itemAt(puzzle.values, cell);
  const { need } = hint;
  const [value, values] = [valueOf(hint.cell), hint.open.map(valueOf)];
  const line = lineName(puzzle.size, hint.line);
  const target = itemAt(puzzle.targets, hint.line);
  const certain = certainCells(puzzle, hint, on).map(valueOf).join('+');
  const needs = say(need === target ? 'needs' : 'stillNeeds', { line, need, certain });
  const topic = topicOf(puzzle, hint);
  if (topic === 'loneOdd') {
    return say(hint.on ? 'oddNeeded' : 'oddSpare', { needs, value });
  }
  if (topic === 'excess' || topic === 'biggestFirst') {
    const excess = sum(values) - need;
    return say(hint.on ? 'inNoExcess' : 'inEveryExcess', { line, excess, value, ways: waysInWords(excess, values) });
  }
  return say(hint.reason, { line, target, needs, value, rest: sum(values) - value, ways: waysInWords(need, values) });
}

/** `on` is which cells are on now. */
export function hintInWords(puzzle: Puzzle, hint: Hint, on: Switches): Explanation {
  const place = placeOf(puzzle, hint.cell);
  const toHaveOn = on[hint.cell] ? 'keepIt' : 'switchItOn';
  return {
    name: sayTechnique(topicOf(puzzle, hint)),
    why: 'line' in hint ? reasoning(puzzle, hint, on) : say(hint.reason, place),
    advice: say(hint.reason === 'wrongLock' ? 'unlockIt' : hint.on ? toHaveOn : 'switchItOff', place),
  };
}

export function nudgeInWords({ size }: Puzzle, { topic, line }: Nudge): Explanation {
  const why = say(line < size ? 'lookAtRow' : 'lookAtColumn', { number: (line % size) + 1 });
  return { name: sayTechnique(topic), why, advice: sayTip(topic) };
}

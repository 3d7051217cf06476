import { numberFlag } from '#main/games/number-flag.ts';
import type { LaunchFlags } from '#main/games/service.ts';
import { idCalled } from '#shared/contract/typed-words.ts';
import { say as sayGame } from '#shared/games/rullo/messages.ts';
import { allExtras, presetNames, takesRange, usualRecipe } from '#shared/games/rullo/presets.ts';
import { largestSize, smallestSize } from '#shared/games/rullo/rules/puzzle.ts';
import type { RulloOptions } from '#shared/games/rullo/schemas.ts';
import {
  levels,
  levelsFor,
  rangeLabel,
  rangeNames,
  usualRange,
  type Level,
  type RangeName,
} from '#shared/games/rullo/values.ts';
import { itemAt } from '#shared/lists.ts';
import { Refused } from '#shared/result.ts';
import { say } from './messages';

/** `6`, or `6x6`. */
export function sizeFlag(found: string): number {
  return numberFlag('--size', found.replace(/^(\d+)[x×]\1$/i, '$1'), smallestSize, largestSize);
}

export function levelFlag(found: string): Level {
  return itemAt(levels, numberFlag('--level', found, 1, levels.length) - 1);
}

/** `1-19`, or `1–19`. Without the flag, the usual range. */
export function rangeFlag(found: string = usualRange): RangeName {
  const range = rangeNames.find((name) => [name, rangeLabel(name)].includes(found.trim()));
  if (!range) {
    throw new Refused(say('badRange', { found }));
  }
  return range;
}

/** Throws `Refused` for a level that the range has too few numbers for. */
export function checkLevel(level: Level, range: RangeName): void {
  if (!levelsFor(range).includes(level)) {
    throw new Refused(say('tooFewNumbers', { range: rangeLabel(range) }));
  }
}

/** With no flags, the default game. `--level` takes 1, 2 or 3, or by itself a preset's name. */
export function optionsFor(flags: LaunchFlags): RulloOptions {
  const { size, level = flags.range !== undefined && size === undefined ? 'easy' : undefined } = flags;
  const range = rangeFlag(flags.range);
  const options = { extras: allExtras, range, custom: usualRecipe(6, 2), code: '' };
  if (size === undefined) {
    const preset = idCalled(presetNames, sayGame.catalog, level ?? '');
    if (preset && !takesRange(preset) && range !== usualRange) {
      throw new Refused(say('basicHasItsRange'));
    }
    if (level === undefined || preset) {
      return { ...options, source: preset ?? 'default' };
    }
  }
  if (level !== undefined && !/\d/.test(level)) {
    throw new Refused(say('badLevel', { found: level, presets: presetNames.map((name) => sayGame(name)) }));
  }
  const custom = usualRecipe(sizeFlag(size ?? '6'), levelFlag(level ?? '2'));
  checkLevel(custom.level, range);
  return { ...options, source: 'custom', custom };
}

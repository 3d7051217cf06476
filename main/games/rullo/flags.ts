import { numberFlag } from '#main/games/number-flag.ts';
import { idCalled } from '#shared/contract/typed-words.ts';
import { say as sayGame } from '#shared/games/rullo/messages.ts';
import { allExtras, presetNames, usualRecipe } from '#shared/games/rullo/presets.ts';
import { largestSize, smallestSize } from '#shared/games/rullo/rules/puzzle.ts';
import type { RulloOptions } from '#shared/games/rullo/schemas.ts';
import { levels, type Level } from '#shared/games/rullo/values.ts';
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

/** With no flags, the default game. `--level` takes 1, 2 or 3, or by itself a preset's name. */
export function optionsFor({ size, level }: { readonly size?: string; readonly level?: string }): RulloOptions {
  const options = { extras: allExtras, custom: usualRecipe(6, 2), code: '' };
  if (size === undefined) {
    const preset = idCalled(presetNames, sayGame.catalog, level ?? '');
    if (level === undefined || preset) {
      return { ...options, source: preset ?? 'default' };
    }
  }
  if (level !== undefined && !/\d/.test(level)) {
    throw new Refused(say('badLevel', { found: level, presets: presetNames.map((name) => sayGame(name)) }));
  }
  return { ...options, source: 'custom', custom: usualRecipe(sizeFlag(size ?? '6'), levelFlag(level ?? '2')) };
}

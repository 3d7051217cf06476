import { readUserFile } from '#main/files/user-files.ts';
import type { ServiceContext } from '#main/games/context.ts';
import { generate } from '#shared/games/rullo/computer/generate.ts';
import { readCode } from '#shared/games/rullo/files/code.ts';
import { say as sayFile } from '#shared/games/rullo/messages.ts';
import {
  dailyRecipe,
  dailySeed,
  noExtras,
  presetRecipe,
  presets,
  takesRange,
  type PresetName,
} from '#shared/games/rullo/presets.ts';
import type { RulloOptions, RulloSetup, Source } from '#shared/games/rullo/schemas.ts';
import { setUp } from '#shared/games/rullo/setup.ts';
import { rangeLabel, rangeOf, usualRange, type RangeName } from '#shared/games/rullo/values.ts';
import { dayAt } from '#main/players/days.ts';
import { Refused, unwrap } from '#shared/result.ts';
import type { Reading } from '#shared/text/user-file.ts';
import { cnfName, defaultFile, inWorker, playable, readGame } from './files';
import { checkLevel } from './flags';
import { say } from './messages';

type Context = Pick<ServiceContext, 'folders' | 'jobs'> & { readonly seed: number };
type Prepared = Reading<RulloSetup>;

function fromPreset(source: PresetName, { extras, range }: RulloOptions, seed: number): Prepared {
  const recipe = presetRecipe(source, range);
  const terms = { source, level: recipe.level, range: recipe.range, extras: source === 'basic' ? noExtras : extras };
  return { data: setUp(generate(recipe, seed), terms), warnings: [] };
}

async function fromDataFolder({ folders, jobs, seed }: Context): Promise<Prepared> {
  const path = await defaultFile(folders.home);
  if (path === null) {
    throw new Refused(say('noDefaultFile'), 'missing');
  }
  return readGame(await readUserFile(path), seed, inWorker(jobs));
}

/** One click always starts a game: a broken `rullo.cnf` is reported, and the easy preset stands in for it. */
async function byDefault(options: RulloOptions, context: Context): Promise<Prepared> {
  try {
    return await fromDataFolder(context);
  } catch (error) {
    if (!(error instanceof Refused)) {
      throw error;
    }
    const problem = error.reason;
    const warnings = error.code === 'missing' ? [] : [say('defaultFileSkipped', { problem })];
    return { ...fromPreset('easy', { ...options, range: usualRange }, context.seed), warnings };
  }
}

export function dailySetup(date: string, extras: RulloOptions['extras']): RulloSetup {
  return setUp(generate(dailyRecipe, dailySeed(date)), { source: 'daily', extras, date, level: dailyRecipe.level });
}

export async function prepare(options: RulloOptions, context: Context): Promise<Prepared> {
  const { source, extras, custom, range } = options;
  switch (source) {
    case 'default':
      return byDefault(options, context);
    case 'file':
      return fromDataFolder(context);
    case 'daily':
      return { data: dailySetup(dayAt(Date.now()), extras), warnings: [] };
    case 'custom': {
      const { level, limit } = custom;
      checkLevel(level, range);
      const setup = setUp(generate({ ...custom, range }, context.seed), { source, extras, level, limit, range });
      return { data: setup, warnings: [] };
    }
    case 'code': {
      const board = await playable(sayFile('theCode'), unwrap(readCode(options.code)), inWorker(context.jobs));
      return { ...board, data: setUp(board.data, { source, extras, level: 2, range: rangeOf(board.data.puzzle) }) };
    }
    default:
      return fromPreset(source, options, context.seed);
  }
}

/** A code is played once, so the home screen then offers the default: the data folder's file, or else Easy. */
export async function forBox(options: RulloOptions, { folders }: ServiceContext) {
  const { source, custom } = options;
  const sized = (name: Source, size: number, range: RangeName = usualRange) => [
    sayFile(name),
    `${size}×${size}`,
    ...(range === usualRange ? [] : [rangeLabel(range)]),
  ];
  if (source === 'default' || source === 'file' || source === 'code') {
    const says = (await defaultFile(folders.home)) === null ? sized('easy', presets.easy.size) : [cnfName];
    return { options: { ...options, source: 'default' as const }, says };
  }
  const { size } = { ...presets, daily: dailyRecipe, custom }[source];
  return { options, says: sized(source, size, takesRange(source) ? options.range : usualRange) };
}

import { readUserFile } from '#main/files/user-files.ts';
import { numberFlag, seedFlag } from '#main/games/number-flag.ts';
import type { Seat } from '#shared/contract/seat.ts';
import { defaultOptions, limits, parseDifficulty, setUp, setupWarnings } from '#shared/games/granjeros/setup.ts';
import type { GranjerosSetup } from '#shared/games/granjeros/types.ts';
import { Refused, unwrap } from '#shared/result.ts';
import type { Reading } from '#shared/text/user-file.ts';
import { withPartner, ourMarket, readPair } from './market-files';
import { say } from './messages';
import { defaultSeats, parseSeats } from './seats';

/** The flags of `recreo granjeros` that set up a new game, as they were typed. */
export interface SetupFlags {
  readonly market?: boolean;
  readonly players?: string;
  readonly rows?: string;
  readonly columns?: string;
  readonly turns?: string;
  readonly difficulty?: string;
  readonly crops?: string;
  readonly destinations?: string;
  readonly limitedDemand?: boolean;
  readonly seed?: string;
  readonly everyAction?: boolean;
}

export interface NewGame {
  readonly setup: GranjerosSetup;
  readonly seats: readonly Seat[];
  readonly seed: number | undefined;
}

/** Throws `Refused` for a bad flag or file. */
export async function newGameFrom(flags: SetupFlags, assets: string): Promise<Reading<NewGame>> {
  const files = flags.crops === undefined && flags.destinations === undefined ? 'ours' : 'own';
  const rules = flags.market ? 'mercado' : 'classic';
  if (flags.market && flags.limitedDemand !== undefined) {
    throw new Refused(say('demandInMarket'));
  }
  const defaults = defaultOptions(unwrap(parseDifficulty(flags.difficulty ?? 'normal')), files, rules);
  const amount = (name: 'rows' | 'columns' | 'turns', most: number) =>
    numberFlag(`--${name}`, flags[name] ?? String(defaults[name]), 1, most);
  const options = {
    ...defaults,
    rows: amount('rows', limits.side),
    columns: amount('columns', limits.side),
    turns: amount('turns', limits.turns),
    limitedDemand: flags.limitedDemand ?? defaults.limitedDemand,
    everyAction: flags.everyAction ?? false,
  };
  const seed = flags.seed === undefined ? undefined : seedFlag(flags.seed);
  const seats = flags.players === undefined ? defaultSeats : parseSeats(flags.players, rules);
  const read = (path?: string) => (path === undefined ? null : readUserFile(path));
  const pair = await withPartner({ crops: await read(flags.crops), destinations: await read(flags.destinations) });
  const market = files === 'ours' ? { data: await ourMarket(assets), warnings: [] } : await readPair(pair, assets);
  const setup = setUp(options, market.data);
  return { data: { setup, seats, seed }, warnings: [...market.warnings, ...setupWarnings(setup)] };
}

import { nameSchema, type Seat } from '#shared/contract/seat.ts';
import { idCalled } from '#shared/contract/typed-words.ts';
import { say as sayRules } from '#shared/games/granjeros/messages.ts';
import { limits } from '#shared/games/granjeros/setup.ts';
import { levelsOf, type Level, type RuleSet } from '#shared/games/granjeros/types.ts';
import { range } from '#shared/lists.ts';
import { Refused } from '#shared/result.ts';
import { fold } from '#shared/text/fold.ts';
import { say } from './messages';

const defaultLevel: Level = 'apprentice';

export const defaultSeats = [{ kind: 'person' }, { kind: 'computer', level: defaultLevel }] as const;

/** A level by its id, or its name in either language; undefined if these rules have no such level. */
export function levelCalled(typed: string, rules: RuleSet): Level | undefined {
  const levels = levelsOf[rules];
  return levels.find((level) => level === fold(typed)) ?? idCalled(levels, sayRules.catalog, typed);
}

function parseSeat(typed: string, rules: RuleSet): Seat {
  const computer = /^(?:cpu|maquina|computer)(?::(.*))?$/.exec(fold(typed));
  if (computer) {
    const level = levelCalled(computer[1] ?? defaultLevel, rules);
    if (!level) {
      throw new Refused(say(rules === 'mercado' ? 'noSuchMarketLevel' : 'noSuchLevel', { found: computer[1] ?? '' }));
    }
    return { kind: 'computer', level };
  }
  const name = nameSchema.safeParse(typed.normalize('NFC'));
  if (!name.success) {
    throw new Refused(say('badName', { found: typed }));
  }
  return { kind: 'person', name: name.data };
}

/** `--players`: names between commas, with `cpu` or `cpu:LEVEL` for the computer; or just how many people. */
export function parseSeats(typed: string, rules: RuleSet): Seat[] {
  const parts = typed.split(',');
  const isCount = /^-?\d+$/.test(typed.trim());
  const count = isCount ? Number(typed) : parts.length;
  if (count < 1 || count > limits.players) {
    throw new Refused(say('playerCount', { count, most: limits.players }));
  }
  return isCount ? range(count).map(() => ({ kind: 'person' })) : parts.map((part) => parseSeat(part, rules));
}

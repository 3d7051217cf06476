import { ok, refuse, type Result } from '#shared/result.ts';
import { say as sayRules } from '../messages';
import { currentFarm } from '../rules/plots';
import { cropsAtStart, meansAll, noSuchCrop, readShipment } from '../typed-names';
import type { GranjerosAction, GranjerosSetup, MercadoView } from '../types';
import { waterBest } from './farmhands';
import { say } from './messages';
import { sellAll, shipBest, sowFree } from './plans';

const usages = { sow: say('helpSow'), ship: say('helpShip'), deliver: say('helpDeliver'), water: say('helpWater') };

export const mercadoUsages = Object.values(usages);

function usage(verb: keyof typeof usages) {
  return refuse(sayRules('usage', { usage: usages[verb] }));
}

/** "3 papa" is a count and the rest, unless a crop's name starts with that number. With none, the count is 1. */
function counted(setup: GranjerosSetup, words: readonly string[]): { count: number; rest: readonly string[] } {
  const [first = '', ...rest] = words;
  const hasCount = /^[1-9]\d{0,3}$/.test(first) && cropsAtStart(setup, words).length === 0;
  return hasCount ? { count: Number(first), rest } : { count: 1, rest: words };
}

function cropCalled(setup: GranjerosSetup, words: readonly string[]): number | undefined {
  return cropsAtStart(setup, words).find(({ rest }) => rest.length === 0)?.crop;
}

/** Null for a crop and a plot, which is read as under the assignment's rules. */
function parseSow(view: MercadoView, words: readonly string[]): Result<GranjerosAction> | null {
  const { count, rest } = counted(view.setup, words);
  const crop = cropCalled(view.setup, rest);
  if (crop !== undefined) {
    return sowFree(view, crop, count);
  }
  const [named] = cropsAtStart(view.setup, words);
  const hasCrop = words.some((_, from) => cropsAtStart(view.setup, words.slice(from)).length > 0);
  const hasPlot = named && /\d\D+\d/.test(named.rest.join(' '));
  return rest.length === 0 || (hasCrop && !hasPlot) ? usage('sow') : null;
}

function parseShip(view: MercadoView, words: readonly string[]): Result<GranjerosAction> {
  const { count, rest } = counted(view.setup, words);
  const named = rest.length === 0 ? usage('ship') : readShipment(view.setup, rest);
  if (!named.ok) {
    return named;
  }
  const { crop, destination } = named.value;
  return destination === null ? shipBest(view, crop, count) : ok({ type: 'ship', loads: [{ destination, count }] });
}

function parseOne(verb: string, words: readonly string[], view: MercadoView): Result<GranjerosAction> | null {
  const { setup } = view;
  switch (verb) {
    case 'sow':
      return parseSow(view, words);
    case 'ship':
      return parseShip(view, words);
    case 'deliver':
    case 'entregar': {
      const crop = cropCalled(setup, words);
      return words.length === 0
        ? usage('deliver')
        : crop === undefined
          ? noSuchCrop(setup, words)
          : ok({ type: 'deliver', crop });
    }
    case 'water':
      return words.length === 0 ? usage('water') : meansAll(words) ? waterBest(view, currentFarm(view)) : null;
    case 'harvest':
      return refuse(say('harvestsItself'));
    default:
      return null;
  }
}

/**
 * The actions of a typed line that Mercado reads in its own way; null if it is read as under the assignment's rules.
 * `verb` is what the first word means there, or else that word.
 */
export function parseInMercado(
  verb: string,
  words: readonly string[],
  view: MercadoView,
): Result<GranjerosAction[]> | null {
  // No land is sold here, so "sell" is taken for "ship" unless it names a field's number.
  const meant = verb === 'sell' && !/^\d+$/.test(words.at(-1) ?? '') ? 'ship' : verb;
  if (meant === 'ship' && meansAll(words)) {
    return sellAll(view);
  }
  const action = parseOne(meant, words, view);
  return action?.ok ? ok([action.value]) : action;
}

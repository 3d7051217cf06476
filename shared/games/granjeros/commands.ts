import type { Command } from '#shared/contract/game.ts';
import { commonWords, meaningOf } from '#shared/contract/typed-words.ts';
import { itemAt, range } from '#shared/lists.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import { cropName, cropNames } from './crop-names';
import { waterBest } from './mercado/farmhands';
import { say as sayMercado } from './mercado/messages';
import { buyersOf } from './mercado/prices';
import { sellAll } from './mercado/sell-all';
import { say } from './messages';
import { nameKey } from './names';
import { marketLines, statusLines } from './report';
import { harvestAll, shipAll, waterAll } from './rules/chores';
import { currentFarm } from './rules/plots';
import { demandLeft, destinationsFor, placeName } from './rules/trade';
import { rulesOf } from './setup';
import {
  isMercado,
  type GranjerosAction,
  type GranjerosSetup,
  type GranjerosView,
  type MercadoView,
  type PlotRef,
} from './types';

const verbs = [
  ['sow', ['sembrar', 'plantar', 'sow', 'plant']],
  ['water', ['regar', 'water']],
  ['harvest', ['cosechar', 'harvest']],
  ['ship', ['enviar', 'ship', 'send']],
  ['deliver', ['entregar', 'deliver']],
  ['buy', ['comprar', 'ampliar', 'buy', 'extend']],
  ['sell', ['vender', 'sell']],
  ['end', ['fin', 'terminar', 'end', 'done', 'fin de turno', 'terminar turno', 'end turn']],
  ['undo', commonWords.undo],
  ['redo', commonWords.redo],
  ['status', ['estado', 'status', 'state']],
  ['market', ['mercado', 'precios', 'market', 'prices']],
  ['help', commonWords.help],
  ['save', commonWords.save],
  ['leave', commonWords.leave],
] as const;

const goodNames = [
  ['field', ['terreno', 'campo', 'field', 'land']],
  ['tank', ['tanque', 'tank']],
  ['store', ['almacen', 'store', 'storage', 'warehouse']],
] as const;

const everything = ['todo', 'todos', 'todas', 'all', 'everything'];

const usages = {
  sow: say('helpSow'),
  water: say('helpWater'),
  harvest: say('helpHarvest'),
  ship: say('helpShip'),
  deliver: sayMercado('helpDeliver'),
  buy: say('helpBuy'),
  sell: say('helpSell'),
};

type Verb = keyof typeof usages;

const help = {
  classic: [usages.sow, usages.water, usages.harvest, usages.ship, usages.buy, usages.sell, say('helpRest')],
  mercado: [sayMercado('helpSow'), usages.ship, usages.deliver, sayMercado('helpWater'), usages.buy, say('helpRest')],
};

function usage(verb: Verb) {
  return refuse(say('usage', { usage: usages[verb] }));
}

/** "2 3", "2 3 1", or as a plot is shown: "(2,3)". */
function parsePlot(words: readonly string[]): PlotRef | null {
  const numbers = words.join(' ').match(/[^\s(),]+/g) ?? [];
  const [row, column, field = 1] = numbers.map(Number);
  if (row === undefined || column === undefined || numbers.length > 3 || !numbers.every(isWhole)) {
    return null;
  }
  return { field: field - 1, row: row - 1, column: column - 1 };
}

function isWhole(word: string): boolean {
  return /^-?\d{1,9}$/.test(word);
}

function keyOf(words: readonly string[]): string {
  return nameKey(words.join(' ').replaceAll('"', ''));
}

function spellingsOf(name: string | Message): string[] {
  return typeof name === 'string' ? [name] : Object.values(name.wording);
}

/** Every crop whose name starts `words`, with the words left over. Names may have several words; longest first. */
function cropsAtStart(setup: GranjerosSetup, words: readonly string[]): { crop: number; rest: string[] }[] {
  const keys = cropNames(setup).map((name) => spellingsOf(name).map((spelling) => keyOf([spelling])));
  const cropCalled = (key: string) => keys.findIndex((spellings) => spellings.includes(key));
  return range(words.length)
    .toReversed()
    .map((last) => ({ crop: cropCalled(keyOf(words.slice(0, last + 1))), rest: words.slice(last + 1) }))
    .filter(({ crop }) => crop !== -1);
}

function noSuchCrop(setup: GranjerosSetup, words: readonly string[]) {
  return refuse(say('noSuchCrop', { found: words.join(' '), crops: cropNames(setup) }));
}

function parseSow(setup: GranjerosSetup, words: readonly string[]): Result<GranjerosAction> {
  const readings = cropsAtStart(setup, words);
  for (const { crop, rest } of readings) {
    const at = parsePlot(rest);
    if (at) {
      return ok({ type: 'sow', crop, plots: [at] });
    }
  }
  const name = words.filter((word) => !/^[\d(),-]+$/.test(word));
  return readings.length > 0 || name.length === 0 ? usage('sow') : noSuchCrop(setup, name);
}

/** Parses a shipment of one harvest. With no place named, it goes where it brings most and is still taken. */
function parseShip(view: GranjerosView, words: readonly string[]): Result<GranjerosAction> {
  const { setup } = view;
  const readings = cropsAtStart(setup, words);
  const isCalled = (destination: number, typed: readonly string[]) => {
    const { place } = itemAt(setup.destinations, destination);
    const names = place === null ? [...spellingsOf(say('localMarket')), 'local'] : [place];
    // "a Rosario" and "to Rosario" are Rosario too.
    return names.some((name) => ['', 'a', 'to'].some((lead) => keyOf([lead, name]) === keyOf(typed)));
  };
  for (const { crop, rest } of readings) {
    const all = isMercado(view) ? buyersOf(view, crop) : destinationsFor(setup, crop);
    const destination =
      rest.length > 0
        ? all.find((one) => isCalled(one, rest))
        : (all.find((one) => demandLeft(setup, currentFarm(view).shipped, one) > 0) ?? all[0]);
    if (destination !== undefined) {
      return ok({ type: 'ship', loads: [{ destination, count: 1 }] });
    }
  }
  const [first] = readings;
  if (!first) {
    return words.length === 0 ? usage('ship') : noSuchCrop(setup, words);
  }
  const places = destinationsFor(setup, first.crop).map((one) => placeName(itemAt(setup.destinations, one)));
  return refuse(say('notTakenThere', { found: first.rest.join(' '), crop: cropName(setup, first.crop), places }));
}

function parseDeliver(setup: GranjerosSetup, words: readonly string[]): Result<GranjerosAction> {
  const reading = cropsAtStart(setup, words).find(({ rest }) => rest.length === 0);
  if (reading) {
    return ok({ type: 'deliver', crop: reading.crop });
  }
  return words.length === 0 ? usage('deliver') : noSuchCrop(setup, words);
}

function parseAction(verb: Verb, words: readonly string[], view: GranjerosView): Result<GranjerosAction> {
  const { setup } = view;
  const farm = currentFarm(view);
  const all = everything.includes(keyOf(words));
  switch (verb) {
    case 'sow':
      return parseSow(setup, words);
    case 'water':
    case 'harvest': {
      if (all) {
        return verb === 'water' ? waterAll(setup, farm) : harvestAll(setup, farm);
      }
      const at = parsePlot(words);
      return at ? ok({ type: verb, plots: [at] }) : usage(verb);
    }
    case 'ship':
      return all ? shipAll(setup, farm) : parseShip(view, words);
    case 'deliver':
      return parseDeliver(setup, words);
    case 'buy': {
      const good = meaningOf(goodNames, nameKey(words.join(' ')));
      return good ? ok({ type: 'buy', good }) : usage(verb);
    }
    case 'sell': {
      const number = (meaningOf(goodNames, nameKey(words[0] ?? '')) === 'field' ? words.slice(1) : words).join(' ');
      return isWhole(number) ? ok({ type: 'sell', field: Number(number) - 1 }) : usage(verb);
    }
  }
}

/** What "all" means in Mercado, where it differs; null where it does not. */
function parseAll(verb: Verb, view: MercadoView): Result<GranjerosAction[]> | null {
  if (verb === 'ship') {
    return sellAll(view);
  }
  if (verb === 'water') {
    return listed(waterBest(view, currentFarm(view)));
  }
  return verb === 'harvest' ? refuse(sayMercado('harvestsItself')) : null;
}

function listed(action: Result<GranjerosAction>): Result<GranjerosAction[]> {
  return action.ok ? ok([action.value]) : action;
}

/** Reads a line of the command box or the terminal. Both languages' words are always understood. */
export function parseCommand(line: string, view: GranjerosView): Result<Command<GranjerosAction>> {
  const [first = '', ...words] = line.trim().split(/\s+/);
  const whole = meaningOf(verbs, nameKey(line));
  switch (whole) {
    case 'end':
      return ok({ kind: 'act', actions: [{ type: 'end' }] });
    case 'status':
      return ok({ kind: 'tell', lines: statusLines(view) });
    case 'market':
      return ok({ kind: 'tell', lines: marketLines(view) });
    case 'help':
      return ok({ kind: 'tell', lines: help[rulesOf(view.setup)] });
    case 'undo':
    case 'redo':
    case 'save':
    case 'leave':
      return ok({ kind: whole });
  }
  const verb = meaningOf(verbs, nameKey(first));
  if (!takesWords(verb) || (verb === 'deliver' && !isMercado(view))) {
    return refuse(say('unknownCommand', { line: line.trim() }));
  }
  if (view.toMove === null) {
    return refuse(say('over'));
  }
  const all = isMercado(view) && everything.includes(keyOf(words)) ? parseAll(verb, view) : null;
  const actions = all ?? listed(parseAction(verb, words, view));
  return actions.ok ? ok({ kind: 'act', actions: actions.value }) : actions;
}

function takesWords(verb: string | undefined): verb is Verb {
  return verb !== undefined && Object.hasOwn(usages, verb);
}

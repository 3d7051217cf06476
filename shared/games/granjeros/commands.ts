import type { Command } from '#shared/contract/game.ts';
import { commonWords, meaningOf } from '#shared/contract/typed-words.ts';
import { itemAt } from '#shared/lists.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import { mercadoUsages, parseInMercado } from './mercado/commands';
import { say } from './messages';
import { nameKey } from './names';
import { marketLines, statusLines } from './report';
import { harvestAll, shipAll, waterAll } from './rules/chores';
import { currentFarm } from './rules/plots';
import { demandLeft, destinationsFor } from './rules/trade';
import { rulesOf } from './setup';
import { cropsAtStart, meansAll, noSuchCrop, readShipment } from './typed-names';
import { isMercado, type GranjerosAction, type GranjerosSetup, type GranjerosView, type PlotRef } from './types';

const verbs = [
  ['sow', ['sembrar', 'plantar', 'sow', 'plant']],
  ['water', ['regar', 'water']],
  ['harvest', ['cosechar', 'harvest']],
  ['ship', ['enviar', 'ship', 'send']],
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

const usages = {
  sow: say('helpSow'),
  water: say('helpWater'),
  harvest: say('helpHarvest'),
  ship: say('helpShip'),
  buy: say('helpBuy'),
  sell: say('helpSell'),
};

type Verb = keyof typeof usages;

const help = {
  classic: [...Object.values(usages), say('helpRest')],
  mercado: [...mercadoUsages, usages.buy, say('helpRest')],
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

/** Parses a shipment of one harvest. With no place named, it goes to the best destination that still has demand. */
function parseShip(view: GranjerosView, words: readonly string[]): Result<GranjerosAction> {
  const { setup } = view;
  const named = words.length === 0 ? usage('ship') : readShipment(setup, words);
  if (!named.ok) {
    return named;
  }
  const all = destinationsFor(setup, named.value.crop);
  const best = all.find((one) => demandLeft(setup, currentFarm(view).shipped, one) > 0) ?? itemAt(all, 0);
  return ok({ type: 'ship', loads: [{ destination: named.value.destination ?? best, count: 1 }] });
}

function parseAction(verb: Verb, words: readonly string[], view: GranjerosView): Result<GranjerosAction> {
  const { setup } = view;
  const farm = currentFarm(view);
  const all = meansAll(words);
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
  const actions = isMercado(view) && view.toMove !== null ? parseInMercado(verb ?? nameKey(first), words, view) : null;
  if (actions) {
    return actions.ok ? ok({ kind: 'act', actions: actions.value }) : actions;
  }
  if (!takesWords(verb)) {
    return refuse(say('unknownCommand', { line: line.trim() }));
  }
  const action = view.toMove === null ? refuse(say('over')) : parseAction(verb, words, view);
  return action.ok ? ok({ kind: 'act', actions: [action.value] }) : action;
}

function takesWords(verb: string | undefined): verb is Verb {
  return verb !== undefined && Object.hasOwn(usages, verb);
}

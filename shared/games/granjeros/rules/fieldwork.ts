import { accept, type Step } from '#shared/contract/game.ts';
import { itemAt } from '#shared/lists.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import { cropName, cropNames } from '../crop-names';
import { say } from '../messages';
import type { Farm, GranjerosSetup, Plot, PlotRef } from '../types';
import { describePlot, isThirsty, plotAt, plotName } from './plots';

/** What becomes of one plot, and what that takes from the purse and the tank. */
interface Worked {
  readonly plot: Plot;
  readonly coins?: number;
  readonly water?: number;
  readonly harvest?: number;
}

type Task = (farm: Farm, plot: Plot, at: PlotRef) => Result<Worked>;

function noSuchPlot({ rows, columns }: GranjerosSetup, farm: Farm, { field, row, column }: PlotRef): Message {
  return farm.fields[field]
    ? say('noSuchPlot', { row: row + 1, column: column + 1, rows, columns })
    : say('noSuchField', { field: field + 1, count: farm.fields.length });
}

/** Does a task on each plot that allows it. The farm is copied once, however many plots there are. */
function workOn(
  setup: GranjerosSetup,
  before: Farm,
  plots: readonly PlotRef[],
  task: Task,
  tell: (after: Farm, where: Message) => Message,
): Step<Farm> {
  const farm = { ...before, fields: [...before.fields], store: [...before.store] };
  const copies = new Map<number, Plot[]>();
  const done: PlotRef[] = [];
  let reason: Message | undefined;
  for (const at of plots) {
    const plot = plotAt(setup, farm, at);
    const worked = plot === undefined ? refuse(noSuchPlot(setup, farm, at)) : task(farm, plot, at);
    if (!worked.ok) {
      reason ??= worked.reason;
      continue;
    }
    const field = copies.get(at.field) ?? [...itemAt(farm.fields, at.field)];
    copies.set(at.field, field);
    farm.fields[at.field] = field;
    field[at.row * setup.columns + at.column] = worked.value.plot;
    farm.coins -= worked.value.coins ?? 0;
    farm.water -= worked.value.water ?? 0;
    if (worked.value.harvest !== undefined) {
      farm.store.push(worked.value.harvest);
    }
    done.push(at);
  }
  const [first] = done;
  if (first === undefined) {
    return refuse(reason ?? say('noPlots'));
  }
  const where = done.length === 1 ? plotName(farm, first) : say('plots', { count: done.length });
  const skipped = reason ? [say('skipped', { count: plots.length - done.length, reason })] : [];
  return accept(farm, tell(farm, where), ...skipped);
}

function notNow(key: 'cannotSow' | 'cannotWater' | 'cannotHarvest', setup: GranjerosSetup, farm: Farm, at: PlotRef) {
  const state = describePlot(setup, farm, plotAt(setup, farm, at) ?? null);
  return refuse(say(key, { plot: plotName(farm, at), state }));
}

function drink(setup: GranjerosSetup, farm: Farm, plot: Extract<Plot, { stage: 'growing' }>): Result<Worked> {
  const { thirst } = itemAt(setup.crops, plot.crop);
  if (farm.water < thirst) {
    return refuse(say('notEnoughWater', { crop: cropName(setup, plot.crop), thirst, water: farm.water }));
  }
  return ok({ plot: { ...plot, wateredOn: farm.turn }, water: thirst });
}

/** Puts a seed in free plots, at its cost. It needs water in this same turn, which in Mercado it is given at once. */
export function sow(setup: GranjerosSetup, before: Farm, crop: number, plots: readonly PlotRef[]): Step<Farm> {
  const seed = setup.crops[crop];
  if (!seed) {
    return refuse(say('noSuchCrop', { found: crop + 1, crops: cropNames(setup) }));
  }
  const task: Task = (farm, plot, at) => {
    if (plot !== null) {
      return notNow('cannotSow', setup, farm, at);
    }
    if (farm.coins < seed.cost) {
      return refuse(say('seedTooDear', { crop: cropName(setup, crop), price: seed.cost, coins: farm.coins }));
    }
    const sown = { stage: 'growing', crop, ripeOn: farm.turn + seed.growth, wateredOn: 0 } as const;
    const watered = setup.mercado ? drink(setup, farm, sown) : ok({ plot: sown });
    return watered.ok ? ok({ ...watered.value, coins: seed.cost }) : watered;
  };
  return workOn(setup, before, plots, task, (after, where) =>
    say('sown', { crop: cropName(setup, crop), where, coins: before.coins - after.coins }),
  );
}

/** Keeps growing plots alive for this turn, at the cost of their crops' thirst. */
export function water(setup: GranjerosSetup, before: Farm, plots: readonly PlotRef[]): Step<Farm> {
  const task: Task = (farm, plot, at) => {
    if (plot?.stage !== 'growing' || !isThirsty(farm, plot)) {
      return notNow('cannotWater', setup, farm, at);
    }
    return drink(setup, farm, plot);
  };
  return workOn(setup, before, plots, task, (after, where) =>
    say('watered', { where, water: before.water - after.water }),
  );
}

/** Takes ripe plots to the store, which may overflow until the turn ends. */
export function harvest(setup: GranjerosSetup, before: Farm, plots: readonly PlotRef[]): Step<Farm> {
  const task: Task = (farm, plot, at) => {
    if (plot?.stage !== 'ripe') {
      return notNow('cannotHarvest', setup, farm, at);
    }
    const { crop } = plot;
    const { recovery } = itemAt(setup.crops, crop);
    return ok({
      plot: recovery === 0 ? null : { stage: 'resting', crop, freeOn: farm.turn + recovery },
      harvest: crop,
    });
  };
  return workOn(setup, before, plots, task, (after, where) =>
    say('harvested', { where, stored: after.store.length, size: after.storeSize }),
  );
}

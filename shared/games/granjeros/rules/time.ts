import { itemAt } from '#shared/lists.ts';
import { waterPerPip } from '../setup';
import type { Farm, Field, GranjerosSetup, Plot, PlotRef } from '../types';
import { findPlots, isThirsty } from './plots';

/** A field in which nothing changes stays the same object, so that the journal need not look into it. */
function changePlots(farm: Farm, change: (plot: Plot) => Plot): Field[] {
  return farm.fields.map((field) => (field.some((plot) => change(plot) !== plot) ? field.map(change) : field));
}

/** The farm in its next turn: crops ripen, plots come free, and the roll fills the tank. */
export function beginTurn(farm: Farm, roll: number): Farm {
  const turn = farm.turn + 1;
  const fields = changePlots(farm, (plot) => {
    if (plot === null || plot.stage === 'ripe') {
      return plot;
    }
    if (plot.stage === 'growing') {
      return plot.ripeOn <= turn ? { stage: 'ripe', crop: plot.crop } : plot;
    }
    return plot.freeOn <= turn ? null : plot;
  });
  const poured = farm.water + roll * waterPerPip;
  const water = Math.min(poured, farm.tankSize);
  return { ...farm, turn, roll, water, spilled: poured - water, fields, shipped: [] };
}

/** Ends a farm's turn: unwatered plots dry out, unharvested ones rot, and the store loses what does not fit. */
export function closeTurn({ crops }: GranjerosSetup, farm: Farm): Farm {
  const fields = changePlots(farm, (plot) => {
    if (plot?.stage === 'ripe') {
      const rest = Math.max(1, Math.floor(itemAt(crops, plot.crop).recovery / 2));
      return { stage: 'rotten', crop: plot.crop, freeOn: farm.turn + rest };
    }
    return plot && isThirsty(farm, plot) ? { stage: 'dried', crop: plot.crop, freeOn: farm.turn + 1 } : plot;
  });
  const store = farm.store.slice(0, farm.storeSize);
  return { ...farm, fields, store, coinsByTurn: [...farm.coinsByTurn, farm.coins] };
}

export interface Losses {
  readonly dry: readonly PlotRef[];
  readonly rot: readonly PlotRef[];
  /** The crop of each harvest that does not fit in the store. */
  readonly overflow: readonly number[];
}

/** What ending the turn now would cost. */
export function lossesAtEnd(setup: GranjerosSetup, farm: Farm): Losses {
  return {
    dry: findPlots(setup, farm, (plot) => isThirsty(farm, plot)).map(({ at }) => at),
    rot: findPlots(setup, farm, (plot) => plot?.stage === 'ripe').map(({ at }) => at),
    overflow: farm.store.slice(farm.storeSize),
  };
}

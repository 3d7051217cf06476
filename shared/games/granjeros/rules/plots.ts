import { itemAt } from '#shared/lists.ts';
import type { Message } from '#shared/words/message.ts';
import { cropName } from '../crop-names';
import { say } from '../messages';
import type { Farm, GranjerosSetup, GranjerosView, Plot, PlotRef, Size } from '../types';

/** The farm of the player to move; once the game is over, the last player's. */
export function currentFarm({ farms, toMove }: GranjerosView): Farm {
  return itemAt(farms, toMove ?? farms.length - 1);
}

/** Undefined where the farm has no such plot. */
export function plotAt({ rows, columns }: Size, farm: Farm, { field, row, column }: PlotRef): Plot | undefined {
  const inside = row >= 0 && row < rows && column >= 0 && column < columns;
  return inside ? farm.fields[field]?.[row * columns + column] : undefined;
}

/** A plot by its place in its field's list. */
export function refOf({ columns }: Size, field: number, index: number): PlotRef {
  return { field, row: Math.floor(index / columns), column: index % columns };
}

interface FoundPlot {
  readonly at: PlotRef;
  readonly plot: Plot;
}

/** The plots that pass a test, field by field and row by row. */
export function findPlots(size: Size, farm: Farm, wanted: (plot: Plot) => boolean): FoundPlot[] {
  const found: FoundPlot[] = [];
  farm.fields.forEach((plots, field) => {
    plots.forEach((plot, index) => {
      if (wanted(plot)) {
        found.push({ at: refOf(size, field, index), plot });
      }
    });
  });
  return found;
}

export function isThirsty(farm: Farm, plot: Plot): boolean {
  return plot?.stage === 'growing' && plot.wateredOn < farm.turn;
}

export function isAlive(plot: Plot): boolean {
  return plot?.stage === 'growing' || plot?.stage === 'ripe';
}

export interface PlotStatus {
  readonly state: 'free' | 'thirsty' | 'watered' | 'ripe' | 'resting' | 'dried' | 'rotten';
  /** What grows there, or last did. */
  readonly crop: number | null;
  readonly needs: 'sow' | 'water' | 'harvest' | null;
  /** Until it is ripe, or free again; 0 if it is. */
  readonly turnsToGo: number;
  /** From 0, just sown, to 1, ripe. */
  readonly grown: number;
}

/** A plot as it stands in its own farm's turn. */
export function plotStatus({ crops }: GranjerosSetup, farm: Farm, plot: Plot): PlotStatus {
  if (plot === null) {
    return { state: 'free', crop: null, needs: 'sow', turnsToGo: 0, grown: 0 };
  }
  const { crop } = plot;
  if (plot.stage === 'growing') {
    const thirsty = isThirsty(farm, plot);
    const turnsToGo = plot.ripeOn - farm.turn;
    const grown = 1 - turnsToGo / itemAt(crops, crop).growth;
    return { state: thirsty ? 'thirsty' : 'watered', crop, needs: thirsty ? 'water' : null, turnsToGo, grown };
  }
  if (plot.stage === 'ripe') {
    return { state: 'ripe', crop, needs: 'harvest', turnsToGo: 0, grown: 1 };
  }
  return { state: plot.stage, crop, needs: null, turnsToGo: plot.freeOn - farm.turn, grown: 0 };
}

/** "Papa, needs 2 water, ripe in 3 turns". */
export function describePlot(setup: GranjerosSetup, farm: Farm, plot: Plot): Message {
  const { state, crop, turnsToGo } = plotStatus(setup, farm, plot);
  if (crop === null) {
    return say('freePlot');
  }
  const { thirst } = itemAt(setup.crops, crop);
  return say(`${state}Plot`, { crop: cropName(setup, crop), thirst, turns: turnsToGo });
}

/** "(2,3)", with its field if the farm has several. */
export function plotName(farm: Farm, { field, row, column }: PlotRef): Message {
  const values = { field: field + 1, row: row + 1, column: column + 1 };
  return say(farm.fields.length > 1 || field !== 0 ? 'plotInField' : 'plot', values);
}

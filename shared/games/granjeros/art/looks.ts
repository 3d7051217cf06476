import type { Language, Value } from '#shared/words/message.ts';
import { translate } from '#shared/words/translate.ts';
import { cropNames } from '../crop-names';
import { say } from '../messages';
import { plotStatus } from '../rules/plots';
import { inStore } from '../rules/trade';
import type { Farm, Field, GranjerosSetup, Mercado } from '../types';
import { marketBoardOf } from './market-board';
import type { Portrait } from './portrait';
import type { PlantStage } from './stages';
import { bareLook, type Condition, type PlotLook } from './tile';

function stageOf(condition: Condition, grown: number): PlantStage | null {
  const growing = grown === 0 ? 'seed' : grown < 0.5 ? 'young' : 'grown';
  const stages = {
    free: null,
    thirsty: growing,
    watered: growing,
    ripe: 'ripe',
    resting: 'stubble',
    dried: 'wilted',
    rotten: 'rotten',
  } as const;
  return stages[condition];
}

export function looksOf(setup: GranjerosSetup, farm: Farm, field: Field): PlotLook[] {
  return field.map((plot) => {
    if (plot === null) {
      return bareLook;
    }
    const { state, crop, grown, turnsToGo } = plotStatus(setup, farm, plot);
    return { condition: state, crop, stage: stageOf(state, grown), turns: turnsToGo };
  });
}

/** The farm that a picture shows, with whose it is and when. */
export interface FarmSnapshot {
  readonly seat: number;
  readonly name: Value;
  readonly farm: Farm;
  readonly mercado?: Mercado;
  readonly results?: Portrait['results'];
  readonly when: 'atStart' | 'duringTurn' | 'afterTurn';
}

export function portraitOf(
  setup: GranjerosSetup,
  snapshot: FarmSnapshot,
  number: number,
  language: Language,
): Portrait {
  const { seat, name, farm, mercado, results, when } = snapshot;
  const { roll, coins, water, tankSize, storeSize } = farm;
  return {
    language,
    number,
    seat,
    name,
    moment: say(when, { turn: farm.turn, turns: setup.turns }),
    roll,
    coins,
    water,
    tankSize,
    storeSize,
    crops: cropNames(setup).map((called, crop) => ({ name: translate(called, language), stored: inStore(farm, crop) })),
    ...(mercado && { mercado: marketBoardOf(setup, mercado), results }),
    rows: setup.rows,
    columns: setup.columns,
    fields: farm.fields.map((field) => looksOf(setup, farm, field)),
  };
}

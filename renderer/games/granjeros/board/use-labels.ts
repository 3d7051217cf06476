import { useMemo } from 'preact/hooks';
import { language, t } from '#renderer/kit/session.ts';
import { describePlot, plotStatus } from '#shared/games/granjeros/rules/plots.ts';
import type { Farm, GranjerosSetup, Plot } from '#shared/games/granjeros/types.ts';
import { itemAt, range } from '#shared/lists.ts';
import { say } from '../messages';

function labeller(setup: GranjerosSetup, anyFarm: Farm) {
  const places = range(setup.rows).flatMap((row) =>
    range(setup.columns).map((column) => t(say('place', { row: row + 1, column: column + 1 }))),
  );
  const nothing = t(describePlot(setup, anyFarm, null));
  const free = places.map((place) => `${place}: ${nothing}`);
  const states = new Map<string, string>();
  return (farm: Farm, plot: Plot, index: number): string => {
    if (plot === null) {
      return itemAt(free, index);
    }
    const { state, crop, turnsToGo } = plotStatus(setup, farm, plot);
    const key = `${state} ${crop} ${turnsToGo}`;
    const words = states.get(key) ?? t(describePlot(setup, farm, plot));
    states.set(key, words);
    return `${itemAt(places, index)}: ${words}`;
  };
}

/** Each plot's place and state in words. A large field has hundreds of plots in a few states, each translated once. */
export function useLabels(setup: GranjerosSetup, farm: Farm, field: number): readonly string[] {
  const label = useMemo(() => labeller(setup, farm), [language.value]);
  return useMemo(() => itemAt(farm.fields, field).map((plot, index) => label(farm, plot, index)), [farm, field, label]);
}

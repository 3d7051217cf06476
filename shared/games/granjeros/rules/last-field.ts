import type { GranjerosAction } from '../types';

/** The index of the field that a player last worked or bought, given their actions. */
export function lastField(actions: readonly GranjerosAction[]): number {
  let [field, owned] = [0, 1];
  for (const action of actions) {
    if ('plots' in action) {
      const worked = action.plots.map((at) => at.field).filter((one) => one >= 0 && one < owned);
      field = worked.includes(field) ? field : (worked[0] ?? field);
    } else if (action.type === 'buy' && action.good === 'field') {
      field = owned++;
    } else if (action.type === 'sell') {
      owned--;
      field = Math.max(0, action.field < field || field === owned ? field - 1 : field);
    }
  }
  return field;
}

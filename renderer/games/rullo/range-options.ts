import { rangeLabel, rangeNames } from '#shared/games/rullo/values.ts';

/** The ranges of numbers, for a field that chooses one. */
export const rangeOptions = rangeNames.map((value) => ({ value, label: rangeLabel(value) }));

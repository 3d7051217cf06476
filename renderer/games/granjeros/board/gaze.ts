import type { Field, GranjerosView } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';

export interface Shown {
  readonly seat: number;
  readonly field: number;
}

/** Where the window looks. */
export interface Gaze {
  readonly shown: Shown;
  /** By seat: the field that each farmer is on, and comes back to. */
  readonly places: readonly number[];
}

// Each view comes whole from main, so equal fields are never the same object.
const alike = (one: Field | undefined, other: Field | undefined) => JSON.stringify(one) === JSON.stringify(other);

/** At the player to move, on their own field; once the game is over, at the richest. */
export function gazeAt({ toMove, farms }: GranjerosView, places: readonly number[] = []): Gaze {
  const purses = farms.map(({ coins }) => coins);
  const seat = toMove ?? purses.indexOf(Math.max(...purses));
  const within = farms.map(({ fields }, at) => Math.min(places[at] ?? 0, fields.length - 1));
  return { shown: { seat, field: itemAt(within, seat) }, places: within };
}

/** A farmer moves only in their own turn: looking over another's fields leaves that farmer where they were. */
export function lookingAt({ places }: Gaze, { toMove }: GranjerosView, shown: Shown): Gaze {
  return { shown, places: shown.seat === toMove ? places.with(shown.seat, shown.field) : places };
}

/** A farmer stays on a field unless the work was all in others. After a sale, that field may have a lower number. */
function fieldAfter(field: number, earlier: readonly Field[], fields: readonly Field[]): number {
  const changed = fields.findIndex((plots, index) => !alike(plots, earlier[index]));
  if (changed === -1) {
    return field;
  }
  if (fields.length < earlier.length) {
    return changed < field ? field - 1 : field;
  }
  return alike(fields[field], earlier[field]) ? changed : field;
}

/** Where to look after a change. What ripens or dries between turns moves nobody. */
export function followed({ places }: Gaze, before: GranjerosView, after: GranjerosView): Gaze {
  const seat = after.toMove;
  if (seat === null || seat !== before.toMove || after.turn !== before.turn) {
    return gazeAt(after, places);
  }
  const field = fieldAfter(itemAt(places, seat), itemAt(before.farms, seat).fields, itemAt(after.farms, seat).fields);
  return gazeAt(after, places.with(seat, field));
}

import type { Field, GranjerosView } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';

export interface Shown {
  readonly seat: number;
  readonly field: number;
}

/** Which field is on the board, and which one each farmer will come back to. */
export interface Gaze {
  readonly shown: Shown;
  /** By seat: the field that each farmer is on, and comes back to. */
  readonly places: readonly number[];
}

// Compared by content, since selling a field rebuilds those after it as new objects.
const alike = (one: Field | undefined, other: Field | undefined) => JSON.stringify(one) === JSON.stringify(other);

/** Shows the player to move, on their own field; once the game is over, the richest player. */
export function gazeAt({ toMove, farms }: GranjerosView, places: readonly number[] = []): Gaze {
  const purses = farms.map(({ coins }) => coins);
  const seat = toMove ?? purses.indexOf(Math.max(...purses));
  const within = farms.map(({ fields }, at) => Math.min(places[at] ?? 0, fields.length - 1));
  return { shown: { seat, field: itemAt(within, seat) }, places: within };
}

/** Shows a field that the player chose. It becomes its farmer's place only if that farmer is the one to move. */
export function lookingAt({ places }: Gaze, { toMove }: GranjerosView, shown: Shown): Gaze {
  return { shown, places: shown.seat === toMove ? places.with(shown.seat, shown.field) : places };
}

/** The field to show after an action: the same one, unless only others changed. A sale may lower its number. */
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

/** What to show after the view changes. Plots that ripen or dry between turns do not change the field shown. */
export function followed({ places }: Gaze, before: GranjerosView, after: GranjerosView): Gaze {
  const seat = after.toMove;
  if (seat === null || seat !== before.toMove || after.turn !== before.turn) {
    return gazeAt(after, places);
  }
  const field = fieldAfter(itemAt(places, seat), itemAt(before.farms, seat).fields, itemAt(after.farms, seat).fields);
  return gazeAt(after, places.with(seat, field));
}

/** Like `followed`, but a player who has turned to another farm than the one being worked is left to look at it. */
export function followedUnlessAway(gaze: Gaze, before: GranjerosView, after: GranjerosView): Gaze {
  const next = followed(gaze, before, after);
  const { seat, field } = gaze.shown;
  const stays = seat !== before.toMove && seat !== after.toMove && field < itemAt(after.farms, seat).fields.length;
  return stays ? { ...next, shown: gaze.shown } : next;
}

import { useRef, useState } from 'preact/hooks';
import type { Field, GranjerosView } from '../../../shared/games/granjeros/types';
import { itemAt } from '../../../shared/lists';

export interface Shown {
  readonly seat: number;
  readonly field: number;
}

// Each view comes whole from main, so equal fields are never the same object.
const alike = (one: Field | undefined, other: Field | undefined) => JSON.stringify(one) === JSON.stringify(other);

/** The player to move; once the game is over, the richest. */
function inTheLimelight({ toMove, farms }: GranjerosView): number {
  const purses = farms.map(({ coins }) => coins);
  return toMove ?? purses.indexOf(Math.max(...purses));
}

/** Where to look after a change: at the farm of whoever moves, and in it at a field where something happened. */
function followed(shown: Shown, before: GranjerosView, after: GranjerosView): Shown {
  const seat = inTheLimelight(after);
  const { fields } = itemAt(after.farms, seat);
  const earlier = itemAt(before.farms, seat).fields;
  const field = seat === shown.seat ? Math.min(shown.field, fields.length - 1) : 0;
  const hasOthers = fields.length > 1 && fields.length >= earlier.length;
  if (seat !== before.toMove || !hasOthers || !alike(fields[field], earlier[field])) {
    return { seat, field };
  }
  const changed = fields.findIndex((plots, index) => !alike(plots, earlier[index]));
  return { seat, field: changed === -1 ? field : changed };
}

/** The field on the board. It follows the play, and the player can look at any other in between. */
export function useShown(view: GranjerosView): [Shown, (shown: Shown) => void] {
  const last = useRef({ view, shown: { seat: inTheLimelight(view), field: 0 } });
  const [, redraw] = useState<Shown>();
  if (last.current.view !== view) {
    last.current = { view, shown: followed(last.current.shown, last.current.view, view) };
  }
  const show = (shown: Shown) => {
    last.current = { ...last.current, shown };
    redraw(shown);
  };
  return [last.current.shown, show];
}

import { useRef } from 'preact/hooks';
import type { PlotLook } from '#shared/games/granjeros/art/tile.ts';
import { havePlayed } from '#shared/games/granjeros/mercado/order.ts';
import { farmAtEnd } from '#shared/games/granjeros/rules/rules.ts';
import type { Farm, Field, GranjerosView } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';

/** What died in a plot stays in sight for the first turn in which it is free again, unless it is sown. */
export function withRemains(looks: readonly PlotLook[], lastTurn: Field | undefined): readonly PlotLook[] {
  if (!lastTurn) {
    return looks;
  }
  return looks.map((look, index) => {
    const plot = lastTurn[index];
    const died = look.condition === 'free' && (plot?.stage === 'dried' || plot?.stage === 'rotten');
    return died ? { ...look, crop: plot.crop, stage: plot.stage === 'dried' ? 'wilted' : 'rotten' } : look;
  });
}

/**
 * A farm's fields as its previous turn left them, if this page saw that. The rules free a dried plot before its owner's
 * next turn, so without this they would never see that it had dried.
 */
export function useRemains(view: GranjerosView, seat: number): readonly Field[] {
  const last = useRef(view);
  const closed = useRef(new Map<number, Farm>());
  const before = last.current;
  last.current = view;
  // Alone or in Mercado, the next turn begins at once on the farm that ended this one, so no view shows it in between.
  if ((view.mercado || view.farms.length === 1) && before.toMove !== null && view.turn > before.turn) {
    closed.current.set(before.toMove, farmAtEnd(before));
  }
  const atRest = view.mercado ? havePlayed(view) : [...view.farms.keys()].filter((at) => at !== view.toMove);
  atRest.forEach((at) => closed.current.set(at, itemAt(view.farms, at)));
  const [farm, earlier] = [itemAt(view.farms, seat), closed.current.get(seat)];
  return earlier?.turn === farm.turn - 1 && earlier.fields.length <= farm.fields.length ? earlier.fields : [];
}

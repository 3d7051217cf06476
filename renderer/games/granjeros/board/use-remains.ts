import { useRef } from 'preact/hooks';
import type { PlotLook } from '#shared/games/granjeros/art/tile.ts';
import { closeTurn } from '#shared/games/granjeros/rules/time.ts';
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
 * A farm's fields as its previous turn left them, if this window saw that. By the rules a dried plot is free before its
 * owner next sees it, and they would never learn what became of it.
 */
export function useRemains(view: GranjerosView, seat: number): readonly Field[] {
  const last = useRef(view);
  const closed = useRef(new Map<number, Farm>());
  const before = last.current;
  last.current = view;
  view.farms.forEach((other, at) => at === view.toMove || closed.current.set(at, other));
  // A lone player's farm is never seen between turns.
  if (view.farms.length === 1 && view.turn > before.turn) {
    closed.current.set(0, closeTurn(view.setup, itemAt(before.farms, 0)));
  }
  const [farm, earlier] = [itemAt(view.farms, seat), closed.current.get(seat)];
  return earlier?.turn === farm.turn - 1 && earlier.fields.length <= farm.fields.length ? earlier.fields : [];
}

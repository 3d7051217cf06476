import { useEffect, useRef, useState } from 'preact/hooks';
import { reducedMotion } from '#renderer/kit/theme.ts';
import type { PlotLook } from '#shared/games/granjeros/art/tile.ts';
import type { Farm, Field } from '#shared/games/granjeros/types.ts';

/** Long enough to outlast the card that hands the turn over. */
const ripeMs = 1400;

/**
 * In Mercado a farmer's turn begins with the harvest already in. So that it is seen, what was harvested stands ripe for
 * a moment, or until the farm is worked. `lastTurn` is the field as the farm's previous turn left it.
 */
export function useReaping(
  looks: readonly PlotLook[],
  lastTurn: Field | undefined,
  farm: Farm,
  seat: number,
): readonly PlotLook[] {
  const [, redraw] = useState({});
  const begun = useRef(new Map<number, number>());
  const moment = useRef<{ before: readonly PlotLook[]; ripe: readonly PlotLook[] } | null>(null);
  if (lastTurn && begun.current.get(seat) !== farm.turn && !reducedMotion.peek()) {
    const ripe = looks.map((look, index): PlotLook => {
      const plot = lastTurn[index];
      const reaped =
        plot?.stage === 'growing' && plot.ripeOn === farm.turn && ['free', 'resting'].includes(look.condition);
      return reaped ? { condition: 'ripe', stage: 'ripe', crop: plot.crop, turns: 0 } : look;
    });
    if (ripe.some((look, index) => look !== looks[index])) {
      begun.current.set(seat, farm.turn);
      moment.current = { before: looks, ripe };
    }
  }
  const ripe = moment.current?.before === looks ? moment.current.ripe : null;
  useEffect(() => {
    const pass = () => {
      moment.current = null;
      redraw({});
    };
    const timer = ripe && setTimeout(pass, ripeMs);
    return () => clearTimeout(timer ?? undefined);
  }, [ripe]);
  return ripe ?? looks;
}

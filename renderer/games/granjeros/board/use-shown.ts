import { useEffect, useRef, useState } from 'preact/hooks';
import { ask } from '#renderer/kit/bridge.ts';
import type { GranjerosView } from '#shared/games/granjeros/types.ts';
import { followed, followedUnlessAway, gazeAt, lookingAt, type Gaze, type Shown } from './gaze';

/**
 * The field on the board. It follows the play, and the player can look at any other in between. A game in play, which
 * has a `matchId`, opens with each farmer on the field that they last worked. While `waiting` for
 * other devices, the player stays on a farm that they chose.
 */
export function useShown(
  view: GranjerosView,
  matchId: string | null,
  waiting: boolean,
): [Gaze, (shown: Shown) => void] {
  const last = useRef({ view, gaze: gazeAt(view) });
  const [, redraw] = useState<Gaze>();
  if (last.current.view !== view) {
    const follow = waiting ? followedUnlessAway : followed;
    last.current = { view, gaze: follow(last.current.gaze, last.current.view, view) };
  }
  const look = (gaze: Gaze) => {
    last.current = { ...last.current, gaze };
    redraw(gaze);
  };
  useEffect(() => {
    if (matchId !== null && view.farms.some(({ fields }) => fields.length > 1)) {
      void ask('granjeros:lastFields', { matchId }).then(
        (fields) => fields.ok && look(gazeAt(last.current.view, fields.value)),
      );
    }
  }, []);
  return [last.current.gaze, (shown) => look(lookingAt(last.current.gaze, last.current.view, shown))];
}

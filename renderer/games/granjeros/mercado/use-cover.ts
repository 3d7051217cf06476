import { useRef, useState } from 'preact/hooks';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import type { GranjerosView } from '#shared/games/granjeros/types.ts';

/**
 * Whether the map is in the field's place, or at the end the accounts. The map closes when a turn of this page's ends,
 * since the next player may be another; the accounts open when the game does.
 */
export function useCover(
  { view: { turn }, toMove }: Snapshot<GranjerosView>,
  own: boolean,
): [boolean, (shown: boolean) => void] {
  const moment = `${turn} ${toMove}`;
  const last = useRef({ moment, own, shown: toMove === null });
  const [, redraw] = useState({});
  const { current } = last;
  const ended = current.moment !== moment && (current.own || toMove === null || current.moment.endsWith('null'));
  last.current = { moment, own, shown: ended ? toMove === null : current.shown };
  const show = (shown: boolean) => {
    last.current = { ...last.current, shown };
    redraw({});
  };
  return [last.current.shown, show];
}

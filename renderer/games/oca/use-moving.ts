import { useLayoutEffect, useState } from 'preact/hooks';
import { play } from '#renderer/kit/sound.ts';
import { reducedMotion } from '#renderer/kit/theme.ts';
import { motionMs } from '#shared/games/oca/pace.ts';
import type { OcaView } from '#shared/games/oca/types.ts';
import { hopSound } from './sounds';

/** Whether the latest roll of a live game is still being shown. Its hops are sounded as they go. */
export function useMoving(view: OcaView, live: boolean): boolean {
  const { turns } = view;
  const [shown, setShown] = useState(turns.length);
  const moving = live && !reducedMotion.value && shown < turns.length;
  useLayoutEffect(() => {
    const last = turns.at(-1);
    if (moving && last) {
      play(hopSound(last.landed - last.from, view.phase === 'pick'));
    }
    const timer = setTimeout(() => setShown(turns.length), moving ? motionMs(view) : 0);
    return () => clearTimeout(timer);
  }, [turns.length]);
  return moving;
}

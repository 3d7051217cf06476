import { useRef } from 'preact/hooks';
import type { Pointing } from '#renderer/stage/board.tsx';
import type { GridCell } from '#renderer/stage/geometry.ts';
import { zoomAfterPinch } from './layout';
import type { useCamera } from './use-camera';

/** The point between the first two fingers, and how far apart they are. */
function spanOf([one, other]: Iterable<Pointing>) {
  if (!one || !other) {
    return null;
  }
  const middle = { ...one, x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
  return { middle, spread: Math.max(1, Math.hypot(one.x - other.x, one.y - other.y)) };
}

/** Two fingers zoom a field and move it. `press` and `move` return whether the event was part of such a pinch. */
export function usePinch(lens: ReturnType<typeof useCamera>) {
  const fingers = useRef(new Map<number, Pointing>()).current;
  const start = useRef<{ held: GridCell; spread: number; zoom: number } | null>(null);
  const begin = () => {
    const span = spanOf(fingers.values());
    start.current = span && { held: lens.pointOf(span.middle), spread: span.spread, zoom: lens.camera.zoom };
    return span !== null;
  };
  return {
    press(at: Pointing, { pointerId, pointerType, isPrimary }: PointerEvent): boolean {
      // A primary pointer is the only one down, even if another's lifting was never reported.
      if (isPrimary) {
        fingers.clear();
      }
      if (pointerType === 'touch') {
        fingers.set(pointerId, at);
      }
      return begin();
    },
    /** `at` is null once the finger is lifted. */
    move(at: Pointing | null, { pointerId }: PointerEvent): boolean {
      const from = start.current;
      if (!at) {
        fingers.delete(pointerId);
        begin();
      } else if (fingers.has(pointerId)) {
        const span = spanOf(fingers.set(pointerId, at).values());
        if (from && span) {
          lens.hold(from.held, span.middle, zoomAfterPinch(from.zoom, span.spread / from.spread));
        }
      }
      return from !== null;
    },
  };
}

import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useSize } from '#renderer/kit/use-size.ts';

const smallestPixels = 11;

/** Gives an element the largest font, up to a part of its shorter side, at which nothing in it overflows. Its own size and padding must not be in em. */
export function useFit(element: RefObject<HTMLElement | null>, largestPart: number, inputs: readonly unknown[]): void {
  const size = useSize(element);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) {
      return;
    }
    const fitsAt = (pixels: number) => {
      box.style.fontSize = `${pixels}px`;
      return box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
    };
    // Words are broken only if they do not fit whole at any size.
    box.style.overflowWrap = 'normal';
    let [fits, tooLarge] = [smallestPixels, Math.ceil(Math.min(box.clientHeight, box.clientWidth) * largestPart)];
    const keepsWords = fitsAt(Math.max(fits, Math.round(tooLarge / 3))) || box.scrollWidth <= box.clientWidth;
    box.style.overflowWrap = keepsWords ? 'normal' : 'anywhere';
    while (tooLarge - fits > 1) {
      const middle = Math.floor((fits + tooLarge) / 2);
      [fits, tooLarge] = fitsAt(middle) ? [middle, tooLarge] : [fits, middle];
    }
    fitsAt(fits);
  }, [size, ...inputs]);
}

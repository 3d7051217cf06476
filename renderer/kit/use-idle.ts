import { useLayoutEffect, useState } from 'preact/hooks';

/** False until the component has been shown and the page has a moment to spare: for what need not be in its first frame. */
export function useIdle(): boolean {
  const [idle, setIdle] = useState(false);
  useLayoutEffect(() => {
    let waiting = 0;
    const frame = requestAnimationFrame(() => (waiting = requestIdleCallback(() => setIdle(true), { timeout: 200 })));
    return () => {
      cancelAnimationFrame(frame);
      cancelIdleCallback(waiting);
    };
  }, []);
  return idle;
}

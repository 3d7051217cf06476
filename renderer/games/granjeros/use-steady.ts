import { useCallback, useRef } from 'preact/hooks';

/**
 * One function for as long as the component lives, which calls the latest `handle`. A component that calls `t` is not
 * drawn again while its props stay the same, and a new function each time would have it drawn after every action.
 */
export function useSteady<Given extends unknown[]>(handle: (...given: Given) => unknown): (...given: Given) => void {
  const latest = useRef(handle);
  latest.current = handle;
  return useCallback((...given) => void latest.current(...given), []);
}

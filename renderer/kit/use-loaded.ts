import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Result } from '#shared/result.ts';

/**
 * The value that `load` gives, asked again when `inputs` change or `reload` is called. It is undefined until the first
 * answer; after that the last one stays until the next. A refusal leaves it as it was.
 */
export function useLoaded<T>(load: () => Promise<Result<T>>, inputs: readonly unknown[]): [T | undefined, () => void] {
  const [value, setValue] = useState<T>();
  const [round, setRound] = useState(0);
  // Asked before the component is drawn, so that main works on the answer meanwhile.
  const answer = useMemo(load, [...inputs, round]);
  useLayoutEffect(() => {
    let wanted = true;
    void answer.then((result) => wanted && result.ok && setValue(() => result.value));
    return () => {
      wanted = false;
    };
  }, [answer]);
  return [value, () => setRound((last) => last + 1)];
}

import { useLayoutEffect, useState } from 'preact/hooks';
import { dialogsOpened } from '#renderer/kit/dialog.tsx';
import { t } from '#renderer/kit/session.ts';
import type { Value } from '#shared/words/message.ts';

/** Safari has no `requestIdleCallback`. */
const whenIdle = (run: () => void, options: { timeout: number }) =>
  typeof requestIdleCallback === 'function' ? requestIdleCallback(run, options) : setTimeout(run, options.timeout);

/** False until the component has been painted and the page is idle. */
function useIdle(): boolean {
  const [idle, setIdle] = useState(false);
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => whenIdle(() => setIdle(true), { timeout: 200 }));
    return () => cancelAnimationFrame(frame);
  }, []);
  return idle;
}

/**
 * Tells a screen reader which screen has opened. The text is added after the first paint, since a live region reads
 * only what is added to it. It is removed when a dialog opens, or it would be read again as the dialog closes.
 */
export function Greeting({ words }: { words: Value }) {
  const [dialogs] = useState(dialogsOpened.peek());
  const [first] = useState(() => t(words));
  return (
    <p class="for-screen-readers" aria-live="polite">
      {useIdle() && dialogs === dialogsOpened.value && first}
    </p>
  );
}

import { useState } from 'preact/hooks';
import { dialogsOpened } from '#renderer/kit/dialog.tsx';
import { t } from '#renderer/kit/session.ts';
import { useIdle } from '#renderer/kit/use-idle.ts';
import type { Value } from '#shared/words/message.ts';

/**
 * Tells a screen reader what has opened. It comes late, since a live region reads only what is added to it, and it goes
 * with the first dialog, after which it would be read again.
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

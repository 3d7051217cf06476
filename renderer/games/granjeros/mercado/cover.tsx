import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusBoard } from '#renderer/kit/focus.ts';
import { t } from '#renderer/kit/session.ts';
import { useKey } from '#renderer/kit/use-keys.ts';
import type { Message } from '#shared/words/message.ts';

interface CoverProps {
  readonly label: Message;
  onClose(): void;
  readonly children: ComponentChildren;
}

/**
 * Stands in the field's place, and leaves the seeds and the tools in reach. The field is hidden meanwhile, so the focus
 * comes here, and goes back to it afterwards.
 */
export function Cover({ label, onClose, children }: CoverProps) {
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement?.matches('body, .granjeros-land *, .granjeros-chores *')) {
      section.current?.focus({ preventScroll: true });
    }
    return () => {
      if (section.current?.contains(document.activeElement)) {
        queueMicrotask(focusBoard);
      }
    };
  }, []);
  useKey('Escape', onClose);
  return (
    <div class="mercado-cover">
      <section ref={section} aria-label={t(label)} tabIndex={0}>
        {children}
      </section>
    </div>
  );
}

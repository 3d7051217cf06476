import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '#renderer/kit/button.tsx';
import { useDroppedFocus } from '#renderer/kit/focus.ts';
import { Icon } from '#renderer/kit/icon.tsx';
import { dismiss, notices } from '#renderer/kit/notices.ts';
import { t } from '#renderer/kit/session.ts';
import { useSize } from '#renderer/kit/use-size.ts';
import { say } from './messages';

const foldedCount = 2;

/**
 * The notices, in a popover that is reopened for each new one so that it lies above any dialog. An `info` notice floats
 * over the screen for a moment. Warnings and errors stay, so they push the screen down and cover nothing.
 */
export function NoticeStack() {
  const ref = useRef<HTMLElement>(null);
  const all = notices.value;
  // A file may bring dozens of warnings, which must not bury the board.
  const [unfolded, setUnfolded] = useState<typeof all>();
  const shown = unfolded && all.every((notice) => unfolded.includes(notice)) ? all : all.slice(-foldedCount);
  useLayoutEffect(() => {
    ref.current?.togglePopover(false);
    ref.current?.togglePopover(all.length > 0);
  }, [all]);
  useDroppedFocus([all, shown.length]);
  const stays = all.some(({ tone }) => tone !== 'info');
  const height = useSize(ref)?.height ?? 0;
  useLayoutEffect(() => {
    document.body.style.paddingTop = stays ? `${height}px` : '';
  }, [stays, height]);
  return (
    <section ref={ref} class={`notices ${stays ? 'docked' : ''}`} popover="manual" aria-label={t(say('notices'))}>
      {shown.map(({ id, message, tone }) => (
        <div key={id} class={`notice ${tone}`}>
          <Icon shape={tone === 'info' ? 'check' : 'warning'} />
          <p class="grow" role="alert">
            {t(message)}
          </p>
          <Button label={say('dismiss')} icon="close" iconOnly look="quiet" onClick={() => dismiss(id)} />
        </div>
      ))}
      {all.length > foldedCount && (
        <div class="row end notices-footer">
          {shown !== all && (
            <Button
              label={say('moreNotices', { count: all.length - foldedCount })}
              look="quiet"
              onClick={() => setUnfolded(all)}
            />
          )}
          <Button label={say('dismissAll')} look="quiet" onClick={() => (notices.value = [])} />
        </div>
      )}
    </section>
  );
}

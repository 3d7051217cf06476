import type { ComponentChildren } from 'preact';
import { sayCommand } from '#shared/protocol/messages.ts';
import type { Value } from '#shared/words/message.ts';
import goose from '../../assets/icon.svg';
import { Button } from './button';
import { useDroppedFocus } from './focus';
import { t } from './session';

interface BarProps {
  readonly title: Value;
  readonly subtitle?: string | null;
  /** Stands beside the title. */
  readonly tag?: ComponentChildren;
  /** Where the back button leads: by default, "Home". */
  readonly backLabel?: Value;
  readonly onBack: () => void;
  readonly children?: ComponentChildren;
}

/** The header of every screen but home. It takes the focus when the screen opens, so that its title is read out. */
export function ScreenBar({ title, subtitle, tag, backLabel = sayCommand('home'), onBack, children }: BarProps) {
  useDroppedFocus([]);
  return (
    <header class="screen-bar" aria-label={t(title)} tabIndex={-1}>
      <Button label={backLabel} icon="back" look="quiet" onClick={onBack} />
      <h1>{t(title)}</h1>
      {tag}
      <span class="soft grow subtitle" title={subtitle ?? undefined}>
        {subtitle}
      </span>
      {children}
    </header>
  );
}

/** What a screen says when it has nothing to show yet. */
export function Empty({ title, text, children }: { title: Value; text: Value; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <img src={goose} alt="" />
      <h2>{t(title)}</h2>
      <p class="soft">{t(text)}</p>
      {children}
    </div>
  );
}

import type { ComponentChildren } from 'preact';
import { Button, type ButtonProps } from '#renderer/kit/button.tsx';
import { confirm, Dialog, Scroll, showDialog } from '#renderer/kit/dialog.tsx';
import { Icon } from '#renderer/kit/icon.tsx';
import { LookFields } from '#renderer/kit/look-fields.tsx';
import { t } from '#renderer/kit/session.ts';
import type { Value } from '#shared/words/message.ts';
import { changeSettings } from './device';
import type { Link } from './link';
import { say } from './messages';

export interface MenuAction extends Pick<ButtonProps, 'label' | 'icon'> {
  onChoose(): unknown;
}

interface GuestBarProps {
  readonly link: Link;
  readonly title: Value;
  /** What the menu offers besides the settings and leaving. */
  readonly actions?: readonly MenuAction[];
  readonly children: ComponentChildren;
}

async function leave(link: Link): Promise<void> {
  const question = {
    title: say('leaveTitle'),
    body: <p>{t(say('leaveBody'))}</p>,
    action: { label: say('leave'), look: 'danger' },
  } as const;
  if (await confirm(question)) {
    link.leave();
  }
}

function showMenu(link: Link, actions: readonly MenuAction[]): Promise<unknown> {
  const name = link.standing.peek()?.name;
  const all = name
    ? [...actions, { label: say('leave'), icon: 'back', onChoose: () => leave(link) } as const]
    : actions;
  return showDialog((close) => (
    <Dialog title={name ?? say('menu')} onClose={() => close()}>
      <Scroll label={say('menu')}>
        {all.length > 0 && (
          <div class="row guest-actions">
            {all.map(({ onChoose, ...button }, index) => (
              <Button
                key={index}
                {...button}
                onClick={() => {
                  close();
                  onChoose();
                }}
              />
            ))}
          </div>
        )}
        <LookFields change={changeSettings} />
      </Scroll>
    </Dialog>
  ));
}

/** The top of every screen of a guest's page: whether it is connected, and its menu. */
export function GuestBar({ link, title, actions = [], children }: GuestBarProps) {
  const online = link.online.value;
  return (
    <header class="guest-bar" aria-label={t(title)} tabIndex={-1}>
      <h1 class="for-screen-readers">{t(title)}</h1>
      {children}
      {link.standing.value && !link.turnedAway.value && (
        <p class={`guest-link ${online ? '' : 'lost'}`} aria-live="polite">
          <Icon shape={online ? 'signal' : 'warning'} />
          {t(say(online ? 'connected' : 'notConnected'))}
        </p>
      )}
      <Button label={say('menu')} icon="more" iconOnly look="quiet" onClick={() => showMenu(link, actions)} />
    </header>
  );
}

import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Value } from '#shared/words/message.ts';
import { Icon, type IconShape } from './icon';
import { say } from './messages';
import { t } from './session';

export interface MenuItem {
  readonly label: Value;
  readonly icon: IconShape;
  readonly danger?: boolean;
  readonly onChoose: () => unknown;
}

function OpenMenu({ name, items, close }: { name: string; items: readonly MenuItem[]; close: () => void }) {
  const menu = useRef<HTMLDivElement>(null);
  const [at, setAt] = useState(0);
  useLayoutEffect(() => menu.current?.querySelectorAll('button')[at]?.focus(), [at]);
  const onKey = (event: KeyboardEvent) => {
    const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (to !== undefined) {
      event.preventDefault();
      setAt((to + items.length) % items.length);
    } else if (event.key === 'Tab') {
      close();
    }
  };
  return (
    <div ref={menu} role="menu" aria-label={name} onKeyDown={onKey}>
      {items.map(({ label, icon, danger, onChoose }, index) => (
        <button
          key={index}
          type="button"
          role="menuitem"
          class={`button quiet ${danger ? 'danger' : ''}`}
          tabIndex={index === at ? 0 : -1}
          onClick={() => {
            close();
            onChoose();
          }}
        >
          <Icon shape={icon} />
          {t(label)}
        </button>
      ))}
    </div>
  );
}

interface MoreMenuProps {
  readonly items: readonly MenuItem[];
  /** For a button with words of its own, in place of the three dots. */
  readonly labelled?: Pick<MenuItem, 'label' | 'icon'>;
  /** What it acts on, for a screen reader, where there is one on each line. */
  readonly about?: Value;
}

/** A button that opens an item's rarer actions. They are drawn only then, which keeps a long list quick. */
export function MoreMenu({ items, labelled, about }: MoreMenuProps) {
  const id = useId();
  const popover = useRef<HTMLDivElement>(null);
  // A quick close and reopen fires a single toggle event, so the menu is keyed by the time at which it opened.
  const [openedAt, setOpenedAt] = useState<number | null>(null);
  const name = t(labelled?.label ?? say('moreActions'));
  return (
    <>
      <button
        type="button"
        class={labelled ? 'button plain' : 'button quiet icon-only'}
        aria-label={about === undefined ? name : `${name}: ${t(about)}`}
        title={labelled ? undefined : name}
        aria-haspopup="menu"
        popovertarget={id}
      >
        <Icon shape={labelled?.icon ?? 'more'} />
        {labelled && <span>{name}</span>}
      </button>
      <div
        ref={popover}
        id={id}
        class="more-menu"
        popover="auto"
        onToggle={({ newState, timeStamp }) => setOpenedAt(newState === 'open' ? timeStamp : null)}
      >
        {openedAt !== null && (
          <OpenMenu key={openedAt} name={name} items={items} close={() => popover.current?.hidePopover()} />
        )}
      </div>
    </>
  );
}

import { signal } from '@preact/signals';
import { Fragment, type ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Value } from '#shared/words/message.ts';
import { Button, type ButtonProps } from './button';
import { useDroppedFocus } from './focus';
import { Form } from './form';
import { say } from './messages';
import { notices } from './notices';
import { t } from './session';

interface DialogProps {
  readonly title: Value;
  readonly wide?: boolean;
  /** Without it the dialog has no close button, and Escape does nothing. */
  readonly onClose?: () => void;
  readonly children: ComponentChildren;
}

/** All outside a modal dialog is hidden from screen readers, so the notices that come meanwhile are said within it. */
function NoticeEcho() {
  const [earlier] = useState(notices.peek());
  return (
    <div class="for-screen-readers" aria-live="polite">
      {notices.value.map((notice) => earlier.includes(notice) || <p key={notice.id}>{t(notice.message)}</p>)}
    </div>
  );
}

/** How many dialogs have been opened so far. */
export const dialogsOpened = signal(0);

/**
 * A modal dialog, open for as long as it is drawn. Focus goes to its `autofocus` field, and back afterwards. With no
 * such field the dialog itself takes it, so that its text is read out. Then Enter or Space presses its `autofocus`
 * button, and the keys that scroll go to its `Scroll`.
 */
export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    const field = dialog?.querySelector<HTMLInputElement>('input[autofocus]');
    if (field) {
      field.select();
    } else {
      dialog?.focus();
    }
    dialogsOpened.value = dialogsOpened.peek() + 1;
    return () => dialog?.close();
  }, []);
  const passKeyOn = (event: KeyboardEvent) => {
    const dialog = ref.current;
    if (!dialog || event.target !== dialog) {
      return;
    }
    if (['Enter', ' '].includes(event.key)) {
      event.preventDefault();
      dialog.querySelector<HTMLElement>('button[autofocus]')?.click();
    } else if (['ArrowDown', 'PageDown', 'End'].includes(event.key)) {
      dialog.querySelector<HTMLElement>('.scroll')?.focus();
    }
  };
  return (
    <dialog
      ref={ref}
      class={`dialog ${wide ? 'wide' : ''}`}
      aria-labelledby={titleId}
      tabIndex={-1}
      closedby={onClose ? 'closerequest' : 'none'}
      onCancel={onClose}
      onKeyDown={passKeyOn}
    >
      <div class="dialog-title">
        <h2 id={titleId}>{t(title)}</h2>
        {onClose && <Button label={say('close')} icon="close" iconOnly look="quiet" onClick={onClose} />}
      </div>
      {children}
      <NoticeEcho />
    </dialog>
  );
}

/** The part of a dialog or a screen that scrolls. It takes focus, so that keys can scroll it. */
export function Scroll({ label, children }: { label: Value; children: ComponentChildren }) {
  return (
    <div class="stack scroll" role="group" aria-label={t(label)} tabIndex={0}>
      {children}
    </div>
  );
}

const shown = signal<readonly { id: number; draw: () => ComponentChildren; close: () => void }[]>([]);
let lastId = 0;

/** Shows a dialog over whatever is on screen. Resolves with what it is closed with; undefined if it is dismissed. */
export function showDialog<T = void>(draw: (close: (answer?: T) => void) => ComponentChildren): Promise<T | undefined> {
  return new Promise((resolve) => {
    const id = ++lastId;
    const close = (answer?: T) => {
      shown.value = shown.value.filter((dialog) => dialog.id !== id);
      resolve(answer);
    };
    shown.value = [...shown.value, { id, draw: () => draw(close), close }];
  });
}

/** For when what they were about has gone. */
export function dismissDialogs(): void {
  shown.peek().forEach(({ close }) => close());
}

/** A live collection, because this is checked at every key, and a query would walk a board's hundreds of cells. */
const dialogs = document.getElementsByTagName('dialog');

/** The open dialog that lies over any others. */
export function topDialog(): HTMLDialogElement | undefined {
  return [...dialogs].findLast(({ open }) => open);
}

export function isDialogOpen(): boolean {
  return [...dialogs].some(({ open }) => open);
}

export function Dialogs() {
  useDroppedFocus([shown.value]);
  return (
    <>
      {shown.value.map(({ id, draw }) => (
        <Fragment key={id}>{draw()}</Fragment>
      ))}
    </>
  );
}

interface Question {
  readonly title: Value;
  readonly body: ComponentChildren;
  /** The button that says yes, named for what it does. */
  readonly action: Pick<ButtonProps, 'label' | 'look'>;
}

export async function confirm({ title, body, action }: Question): Promise<boolean> {
  const answer = await showDialog<boolean>((close) => (
    <Dialog title={title} onClose={() => close()}>
      <Form
        action={{ ...action, autofocus: action.look !== 'danger' }}
        onSubmit={() => close(true)}
        onCancel={() => close()}
      >
        {body}
      </Form>
    </Dialog>
  ));
  return answer === true;
}

import { Dialog, Scroll, showDialog } from '#renderer/kit/dialog.tsx';
import { sayKey } from '#renderer/kit/messages.ts';
import { t } from '#renderer/kit/session.ts';
import type { Value } from '#shared/words/message.ts';
import type { Editing } from './editing';
import { focusField, focusOutline, keepFocus } from './focus';
import { say } from './messages';
import { tryOut } from './try-dialog';

export function addQuestion(editing: Editing): void {
  editing.add();
  focusField('text');
}

/** Escape goes outwards: out of a search, from the question to the list, and from there out of the editor. */
function escape(editing: Editing, target: EventTarget | null, leave: () => void): void {
  if (target instanceof HTMLInputElement && target.name === 'search' && target.value !== '') {
    editing.search({ words: '' });
  } else if (target instanceof Element && target.matches('.oca-editor-question *, input')) {
    focusOutline();
  } else {
    leave();
  }
}

/** The keys that work anywhere in the editor. Undo and redo come as menu commands. */
export function onEditorKey(editing: Editing, event: KeyboardEvent, leave: () => void): void {
  const command = event.ctrlKey || event.metaKey;
  const acts: Record<string, (() => unknown) | undefined> = {
    'command enter': () => addQuestion(editing),
    'command d': () => editing.duplicate(),
    'command f': () => focusField('search'),
    'command t': () => tryOut(editing),
    'command y': () => editing.redo(),
    'command pageup': () => editing.step(-1),
    'command pagedown': () => editing.step(1),
    'alt arrowup': () => editing.moveTo(editing.index.value - 1),
    'alt arrowdown': () => editing.moveTo(editing.index.value + 1),
    escape: () => escape(editing, event.target, leave),
  };
  const held = [command && 'command', event.altKey && 'alt', event.shiftKey && 'shift'].filter(Boolean);
  const act = acts[[...held, event.key.toLowerCase()].join(' ')];
  if (act && !event.defaultPrevented && !event.isComposing) {
    event.preventDefault();
    if (!event.repeat || /^(Arrow|Page)/.test(event.key)) {
      act();
    }
  }
  keepFocus();
}

export function showKeys(): Promise<void> {
  const command = navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl';
  const rows: [Value[], Value][] = [
    [[command, sayKey('enter')], say('addQuestion')],
    [[sayKey('enter')], say('keyNextField')],
    [['Esc'], say('keyEscape')],
    [[command, say('pageKeys')], say('keyStep')],
    [['Alt', '↑ ↓'], say('keyMove')],
    [[command, 'D'], say('duplicate')],
    [[say('deleteKey')], say('keyDelete')],
    [[command, 'F'], say('search')],
    [[command, 'T'], say('tryIt')],
    [[command, 'V'], say('keyPaste')],
    [[command, 'Z'], say('undo')],
    [[command, sayKey('shift'), 'Z'], say('redo')],
  ];
  return showDialog((close) => (
    <Dialog title={say('keys')} wide onClose={() => close()}>
      <Scroll label={say('keys')}>
        <table>
          <tbody>
            {rows.map(([keys, does], row) => (
              <tr key={row}>
                <th scope="row">{keys.map((key, index) => [index > 0 && ' + ', <kbd key={index}>{t(key)}</kbd>])}</th>
                <td>{t(does)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroll>
    </Dialog>
  ));
}

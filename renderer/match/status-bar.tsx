import { useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '#renderer/kit/button.tsx';
import { dialogsOpened } from '#renderer/kit/dialog.tsx';
import { focusBoard } from '#renderer/kit/focus.ts';
import { Icon } from '#renderer/kit/icon.tsx';
import { say as sayKit } from '#renderer/kit/messages.ts';
import { t } from '#renderer/kit/session.ts';
import type { MatchClient, Told } from './client';
import type { GameUi } from './game-ui';
import { say } from './messages';

export const commandBoxId = 'command-box';

/** Orca skips an announcement that is the same as the last, so alternate entries end in different kinds of space. */
const endOf = (id: number) => (id % 2 === 0 ? '\u00a0' : ' ');

/**
 * The live region that tells what has happened. Each entry is a new element, so the same words twice are read twice.
 */
export function Status({ told, onDismiss }: { told: readonly Told[]; onDismiss?: () => void }) {
  const long = told.some(({ tone }) => tone === 'long');
  // When a dialog closes, screen readers take the whole page for new. Entries from before the dialog are hidden from
  // them, or an old move would be read out as a new one.
  const shown = useRef<readonly Told[]>([]);
  const heard = useMemo(() => shown.current, [dialogsOpened.value]);
  shown.current = told;
  return (
    <div class={`status ${long ? 'long' : ''}`}>
      <div role="status" aria-atomic="false" tabIndex={long ? 0 : undefined}>
        {told.map(({ id, lines, tone }) => (
          <div key={id} class={`told ${tone}`} aria-hidden={heard.some((old) => old.lines === lines) || undefined}>
            {tone === 'refusal' && <Icon shape="warning" />}
            {lines.map((line, index) => (
              <span key={index}>{t(line) + (index === lines.length - 1 ? endOf(id) : ' ')}</span>
            ))}
          </div>
        ))}
      </div>
      {long && <Button label={sayKit('close')} icon="close" iconOnly look="quiet" onClick={onDismiss} />}
    </div>
  );
}

/** Typed commands. Up and down go through those typed before, and Escape goes back to the board. */
export function CommandBox({ match, always, example }: { match: MatchClient } & GameUi['commandBox']) {
  const [line, setLine] = useState('');
  const [history, setHistory] = useState({ lines: [] as string[], back: 0 });
  const submit = (event: Event) => {
    event.preventDefault();
    if (line.trim() !== '') {
      void match.command(line);
      setHistory({ lines: [line, ...history.lines].slice(0, 50), back: 0 });
      setLine('');
    }
  };
  const onKey = (event: KeyboardEvent) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (step) {
      event.preventDefault();
      const back = Math.min(history.lines.length, Math.max(0, history.back + step));
      setHistory({ ...history, back });
      setLine(history.lines[back - 1] ?? '');
    } else if (event.key === 'Escape') {
      event.preventDefault();
      focusBoard();
    }
  };
  return (
    <form class={`command-box ${always ? '' : 'on-demand'}`} onSubmit={submit}>
      <input
        id={commandBoxId}
        type="text"
        autocomplete="off"
        maxLength={500}
        aria-label={t(say('command'))}
        placeholder={t(example)}
        value={line}
        onInput={(event) => setLine(event.currentTarget.value)}
        onKeyDown={onKey}
      />
    </form>
  );
}

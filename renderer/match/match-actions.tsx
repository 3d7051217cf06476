import { signal } from '@preact/signals';
import { askText } from '#renderer/kit/ask-text.tsx';
import { ask, attempt } from '#renderer/kit/bridge.ts';
import { confirm } from '#renderer/kit/dialog.tsx';
import { Choice, TextField } from '#renderer/kit/fields.tsx';
import { t } from '#renderer/kit/session.ts';
import { signInAgain } from '#renderer/players/sign-in.tsx';
import { itemAt } from '#shared/lists.ts';
import { sayCommand } from '#shared/protocol/messages.ts';
import { ok } from '#shared/result.ts';
import type { MatchClient } from './client';
import { say } from './messages';

export async function save(match: MatchClient, suggestion: string): Promise<void> {
  const { matchId, name: present, results } = match.snapshot;
  const initial = present ?? suggestion;
  const hint = say(results ? 'nameHint' : 'saveHint');
  const answer = await askText({
    title: say('saveTitle'),
    action: { label: sayCommand('save') },
    initial: { name: initial },
    fields: (bind) => <TextField label={say('saveName')} hint={hint} {...bind('name')} maxLength={40} autofocus />,
    async submit(typed) {
      const name = typed.name.trim() || initial;
      const result = await ask('match:save', { matchId, name });
      return result.ok ? ok(result.value.saved ? say('savedAs', { name }) : say('notSavedYet')) : result;
    },
  });
  match.tell(answer ? [answer.value] : []);
}

export async function restart({ snapshot: { matchId, results, untouched, abandons } }: MatchClient): Promise<void> {
  const question = {
    title: say('restartTitle'),
    body: <p>{t(say(abandons ? 'restartAbandons' : 'restartKeeps'))}</p>,
    action: { label: sayCommand('restart') },
  };
  if (!results && !untouched && !(await confirm(question))) {
    return;
  }
  const lockedOut = await attempt('match:lockedOut', { matchId });
  if (lockedOut.ok && (await signInAgain(lockedOut.value))) {
    await attempt('match:restart', { matchId });
  }
}

export async function resign(match: MatchClient): Promise<void> {
  const { seats, toMove, can } = match.snapshot;
  if (can.resign.length === 0) {
    // Nobody may resign. The request is sent anyway, so that its refusal tells the player why.
    return match.resign();
  }
  const who = signal(can.resign.find((seat) => seat === toMove) ?? itemAt(can.resign, 0));
  const people = can.resign.map((seat) => ({ value: seat, label: itemAt(seats, seat).name }));
  const Body = () => {
    const { name, counts } = itemAt(seats, who.value);
    return (
      <>
        {people.length > 1 && (
          <Choice
            label={say('whoResigns')}
            value={who.value}
            options={people}
            onChange={(seat) => (who.value = seat)}
          />
        )}
        <p>{t(say(counts ? 'resignCounts' : 'resignLoses', { player: name }))}</p>
      </>
    );
  };
  if (await confirm({ title: say('resignTitle'), body: <Body />, action: { label: sayCommand('resign') } })) {
    await match.resign(who.value);
  }
}

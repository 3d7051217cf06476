import { useState } from 'preact/hooks';
import { askText } from '#renderer/kit/ask-text.tsx';
import { ask, attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { Dialog, Scroll, showDialog } from '#renderer/kit/dialog.tsx';
import { TextField } from '#renderer/kit/fields.tsx';
import { Icon } from '#renderer/kit/icon.tsx';
import { language, player, session, t } from '#renderer/kit/session.ts';
import { useLoaded } from '#renderer/kit/use-loaded.ts';
import type { PublicPlayer } from '#shared/protocol/session.ts';
import { fold } from '#shared/text/fold.ts';
import { recover } from './account';
import { say } from './messages';

const searchFrom = 9;

export function Avatar({ name }: { name: string }) {
  const [initial] = new Intl.Segmenter().segment(name);
  return (
    <span class="avatar" aria-hidden="true">
      {initial?.segment.toUpperCase()}
    </span>
  );
}

/** Everyone registered but whoever is signed in; undefined until main has answered. */
export function useOtherPlayers(): PublicPlayer[] | undefined {
  const [players] = useLoaded(() => attempt('players:list', {}), [session.value]);
  return players
    ?.filter(({ id }) => id !== player.value?.id)
    .toSorted((a, b) => a.name.localeCompare(b.name, language.value));
}

export function PlayerList({
  players,
  onPick,
}: {
  players: readonly PublicPlayer[];
  onPick: (player: PublicPlayer) => unknown;
}) {
  const [sought, seek] = useState('');
  return (
    <>
      {players.length >= searchFrom && (
        <TextField bare label={say('search')} placeholder={say('search')} value={sought} onChange={seek} />
      )}
      <ul class="plain-list player-list">
        {players
          .filter(({ name }) => fold(name).includes(fold(sought)))
          .map((listed) => (
            <li key={listed.id}>
              <button
                type="button"
                class="button"
                title={listed.hasPassword ? t(say('hasPassword')) : undefined}
                onClick={() => onPick(listed)}
              >
                <Avatar name={listed.name} />
                <bdi class="grow">{listed.name}</bdi>
                {listed.hasPassword && <Icon shape="lock" />}
              </button>
            </li>
          ))}
      </ul>
    </>
  );
}

function passwordForm({ name }: PublicPlayer) {
  return {
    title: say('signInTitle', { name }),
    action: { label: say('signIn') },
    initial: { password: '' },
    fields: (bind: (name: 'password') => { value: string; onChange: (value: string) => void }) => (
      <TextField secret label={say('password')} {...bind('password')} maxLength={1000} autofocus />
    ),
  };
}

/** Asks for the password, if there is one. Resolves to whether the player is now signed in. */
export async function signIn(who: PublicPlayer): Promise<boolean> {
  if (!who.hasPassword) {
    return (await attempt('players:signIn', { player: who.id, password: '' })).ok;
  }
  const answer = await askText({
    ...passwordForm(who),
    submit: ({ password }) => ask('players:signIn', { player: who.id, password }),
    extras: (close) => (
      <Button
        label={say('forgot')}
        look="quiet"
        onClick={() => recover(who).then((done) => done && close({ value: undefined }))}
      />
    ),
  });
  return answer !== undefined;
}

function SeatPicker({ close }: { close: (who?: PublicPlayer) => void }) {
  const players = useOtherPlayers();
  return (
    <Dialog title={say('whoSits')} onClose={() => close()}>
      <Scroll label={say('signInAs')}>
        {players?.length === 0 && <p>{t(say('nobodyElse'))}</p>}
        <PlayerList players={players ?? []} onPick={close} />
      </Scroll>
    </Dialog>
  );
}

/** Has a registered player sign in for one seat of a new game. Undefined if nobody does. */
export async function signInForSeat(): Promise<{ name: string; ticket: string } | undefined> {
  const who = await showDialog<PublicPlayer>((close) => <SeatPicker close={close} />);
  if (!who) {
    return undefined;
  }
  const sit = ({ password }: { password: string }) => ask('players:sit', { player: who.id, password });
  const answer = who.hasPassword ? await askText({ ...passwordForm(who), submit: sit }) : await sit({ password: '' });
  return answer && 'value' in answer ? { name: who.name, ticket: answer.value.ticket } : undefined;
}

async function signInOrDecline(who: PublicPlayer): Promise<boolean> {
  const form = passwordForm(who);
  const answer = await askText<'password', unknown>({
    ...form,
    fields: (bind) => (
      <>
        <p>{t(say('rematchNeedsPassword', { name: who.name }))}</p>
        {form.fields(bind)}
      </>
    ),
    submit: ({ password }) => ask('players:sit', { player: who.id, password }),
    extras: (close) => <Button label={say('playUncounted')} look="quiet" onClick={() => close({ value: null })} />,
  });
  return answer !== undefined;
}

/**
 * Asks each player for their password before a game. One who skips it plays, but their result does not count. Resolves
 * to false if the dialog is cancelled.
 */
export async function signInAgain(players: readonly PublicPlayer[]): Promise<boolean> {
  for (const player of players) {
    if (!(await signInOrDecline(player))) {
      return false;
    }
  }
  return true;
}

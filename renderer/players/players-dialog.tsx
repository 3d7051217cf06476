import { attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { Dialog, Scroll, showDialog } from '#renderer/kit/dialog.tsx';
import { player, t } from '#renderer/kit/session.ts';
import { sayCommand } from '#shared/protocol/messages.ts';
import type { PublicPlayer } from '#shared/protocol/session.ts';
import { changePassword, deletePlayer, exportData, register, rename } from './account';
import { say } from './messages';
import { Avatar, PlayerList, signIn, useOtherPlayers } from './sign-in';
import './players.css';

function Account({ who, close }: { who: PublicPlayer; close: () => void }) {
  return (
    <div class="stack account">
      <div class="row">
        <Avatar name={who.name} />
        <strong class="grow">{t(say('playingAs', { name: who.name }))}</strong>
        <Button label={say('signOut')} onClick={() => attempt('players:signOut', {}).then(close)} />
      </div>
      <div class="account-actions">
        <Button label={say('rename')} icon="pencil" look="quiet" onClick={() => rename(who)} />
        <Button
          label={say(who.hasPassword ? 'changePassword' : 'setPassword')}
          icon="lock"
          look="quiet"
          onClick={() => changePassword(who)}
        />
        <Button label={say('export')} icon="share" look="quiet" onClick={exportData} />
        <Button label={say('delete')} icon="trash" look="quiet" onClick={() => deletePlayer(who)} />
      </div>
    </div>
  );
}

function PlayersDialog({ close, onSignIn }: { close: () => void; onSignIn: () => void }) {
  const others = useOtherPlayers() ?? [];
  const current = player.value;
  const enter = async (who: PublicPlayer) => {
    if (await signIn(who)) {
      close();
      onSignIn();
    }
  };
  return (
    <Dialog title={sayCommand('players')} onClose={close}>
      <Scroll label={sayCommand('players')}>
        {current ? <Account who={current} close={close} /> : <p>{t(say('playingAsGuest'))}</p>}
        {others.length > 0 && <h3>{t(say(current ? 'switchTo' : 'signInAs'))}</h3>}
        {others.length > 0 && <PlayerList players={others} onPick={enter} />}
      </Scroll>
      <Button
        label={say('register')}
        icon="plus"
        look="primary"
        onClick={() => register().then((done) => done && close())}
      />
    </Dialog>
  );
}

/** The signed-in player's account, and the other players to sign in as. */
export function showPlayers(onSignIn: () => void): Promise<unknown> {
  return showDialog((close) => <PlayersDialog close={() => close()} onSignIn={onSignIn} />);
}

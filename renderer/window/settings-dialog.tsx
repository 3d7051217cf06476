import { attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { Dialog, Scroll, showDialog } from '#renderer/kit/dialog.tsx';
import { Toggle } from '#renderer/kit/fields.tsx';
import { LookFields } from '#renderer/kit/look-fields.tsx';
import { player, settings } from '#renderer/kit/session.ts';
import type { Settings } from '#shared/players/settings.ts';
import { sayCommand } from '#shared/protocol/messages.ts';
import { showAbout, showShortcuts } from './help';
import { say } from './messages';

const change = (changes: Partial<Settings>) => attempt('app:settings', { changes });

function SettingsFields() {
  const current = settings.value;
  return (
    <Scroll label={sayCommand('settings')}>
      <LookFields change={change} />
      <Toggle
        label={say('requireSignIn')}
        hint={say('requireSignInHint')}
        disabled={!player.value}
        value={current.requireSignIn}
        onChange={(requireSignIn) => change({ requireSignIn })}
      />
      <div class="row">
        <Button label={say('dataFolder')} icon="folder" onClick={() => attempt('app:showData', {})} />
        <Button label={sayCommand('shortcuts')} onClick={() => showShortcuts(undefined)} />
        <Button label={sayCommand('about')} onClick={showAbout} />
      </div>
    </Scroll>
  );
}

export function showSettings(): Promise<unknown> {
  return showDialog((close) => (
    <Dialog title={sayCommand('settings')} wide onClose={() => close()}>
      <SettingsFields />
    </Dialog>
  ));
}

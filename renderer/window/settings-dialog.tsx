import { attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { Dialog, Scroll, showDialog } from '#renderer/kit/dialog.tsx';
import { Choice, Toggle } from '#renderer/kit/fields.tsx';
import { player, settings, t } from '#renderer/kit/session.ts';
import { play, sounds } from '#renderer/kit/sound.ts';
import type { Settings } from '#shared/players/settings.ts';
import { sayCommand } from '#shared/protocol/messages.ts';
import { showAbout, showShortcuts } from './help';
import { say } from './messages';

const change = (changes: Partial<Settings>) => attempt('app:settings', { changes });

/** Each language goes by its own name, so that it can be found from the other. */
const languageOptions = [
  { value: 'system', label: say('system') },
  { value: 'es', label: 'Español' },
  { value: 'en', label: 'English' },
] as const;

const optionsOf = <Key extends keyof typeof say.catalog>(...keys: Key[]) =>
  keys.map((value) => ({ value, label: say(value) }));

function SettingsFields() {
  const current = settings.value;
  const setVolume = (volume: number) => change({ volume, muted: false }).then(() => play(sounds.tap));
  return (
    <Scroll label={sayCommand('settings')}>
      <Choice
        label={say('language')}
        value={current.language}
        options={languageOptions}
        onChange={(language) => change({ language })}
      />
      <Choice
        label={say('theme')}
        value={current.theme}
        options={optionsOf('system', 'light', 'dark', 'contrast')}
        onChange={(theme) => change({ theme })}
      />
      <Choice
        label={say('motion')}
        value={current.motion}
        options={optionsOf('system', 'full', 'reduced')}
        onChange={(motion) => change({ motion })}
      />
      <div class="row volume">
        <label class="row grow">
          <strong>{t(say('volume'))}</strong>
          <input
            class="grow"
            type="range"
            min={0}
            max={100}
            step={5}
            value={Math.round(current.volume * 100)}
            onChange={(event) => setVolume(event.currentTarget.valueAsNumber / 100)}
          />
        </label>
        <Toggle label={say('muted')} value={current.muted} onChange={(muted) => change({ muted })} />
      </div>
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

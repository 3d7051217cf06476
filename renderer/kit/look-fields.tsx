import type { Settings } from '#shared/players/settings.ts';
import type { PlainKey } from '#shared/words/message.ts';
import { Choice, Toggle } from './fields';
import { say } from './messages';
import { settings, t } from './session';
import { play, sounds } from './sound';
import { useSettled } from './use-settled';

/** Each language goes by its own name, so that it can be found from the other. */
const languageOptions = [
  { value: 'system', label: say('system') },
  { value: 'es', label: 'Español' },
  { value: 'en', label: 'English' },
] as const;

const optionsOf = <Key extends PlainKey<typeof say>>(...keys: Key[]) =>
  keys.map((value) => ({ value, label: say(value) }));

/** The settings that the window and a guest's page both have: language, theme, motion and sound. */
export function LookFields({ change }: { change: (changes: Partial<Settings>) => unknown }) {
  const current = settings.value;
  const slider = useSettled(Math.round(current.volume * 100));
  const setVolume = async (volume: number) => {
    await change({ volume, muted: false });
    play(sounds.tap);
  };
  return (
    <>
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
            ref={slider}
            class="grow"
            type="range"
            min={0}
            max={100}
            step={5}
            onChange={(event) => setVolume(event.currentTarget.valueAsNumber / 100)}
          />
        </label>
        <Toggle label={say('muted')} value={current.muted} onChange={(muted) => change({ muted })} />
      </div>
    </>
  );
}

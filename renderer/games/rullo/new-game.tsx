import { useState } from 'preact/hooks';
import { ask, attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { Choice, Stepper, TextField, Toggle, type Option } from '#renderer/kit/fields.tsx';
import { Form } from '#renderer/kit/form.tsx';
import { duration, t } from '#renderer/kit/session.ts';
import { useLoaded } from '#renderer/kit/use-loaded.ts';
import type { NewGameProps } from '#renderer/match/game-ui.ts';
import { startAction } from '#renderer/match/seats-editor.tsx';
import { inRange } from '#shared/games/rullo/game.ts';
import { say as sayGame } from '#shared/games/rullo/messages.ts';
import {
  dailyRecipe,
  easiestFirst,
  fairLimit,
  isPreset,
  presets,
  takesRange,
  usualRecipe,
} from '#shared/games/rullo/presets.ts';
import { largestSize, smallestSize } from '#shared/games/rullo/rules/puzzle.ts';
import type { RulloOptions, Source } from '#shared/games/rullo/schemas.ts';
import { levelsFor, usualRange, type RangeName } from '#shared/games/rullo/values.ts';
import { useBestTimes } from './best-times';
import { say } from './messages';
import { rangeOptions } from './range-options';
import './rullo.css';

type Custom = RulloOptions['custom'];

const extraNames = ['aids', 'limit', 'points', 'solver', 'sums'] as const;
const mostMoves = 999;

function CustomFields(props: {
  custom: Custom;
  range: RangeName;
  limited: boolean;
  onChange: (custom: Custom) => void;
}) {
  const { custom, range, limited, onChange } = props;
  const { size, off, level, limit } = custom;
  return (
    <>
      <div class="row">
        <Stepper
          label={say('size')}
          value={size}
          min={smallestSize}
          max={largestSize}
          onChange={(next) => onChange(usualRecipe(next, level))}
        />
        <Stepper
          label={say('cellsOff')}
          value={off}
          min={1}
          max={size * size - 1}
          onChange={(next) => onChange({ ...custom, off: next, limit: fairLimit(next) })}
        />
        {limited && (
          <Stepper
            label={say('movesAllowed')}
            value={limit}
            min={1}
            max={mostMoves}
            onChange={(next) => onChange({ ...custom, limit: next })}
          />
        )}
      </div>
      <Choice
        label={say('level')}
        value={level}
        options={levelsFor(range).map((value) => ({ value, label: say(`level${value}`) }))}
        onChange={(next) => onChange({ ...custom, level: next })}
      />
    </>
  );
}

export function NewGame({ initial, start }: NewGameProps<RulloOptions>) {
  const [options, setOptions] = useState({ ...initial.options, code: '' });
  const [hasDefault] = useLoaded(() => ask('rullo:hasDefault', {}), []);
  const bestTime = useBestTimes();
  const change = (changes: Partial<RulloOptions>) => setOptions({ ...options, ...changes });
  const { extras, range, custom } = options;
  const source = options.source === 'default' ? (hasDefault ? 'file' : 'easy') : options.source;

  const graded = (value: Source, size: number): Option<Source> => {
    const best = bestTime(inRange(value, takesRange(value) ? range : usualRange));
    const detail = best === undefined ? `${size}×${size}` : say('sizeAndBest', { size, time: duration(best) });
    return { value, label: sayGame(value), detail };
  };
  const kinds: Option<Source>[] = [
    ...easiestFirst.map((name) => graded(name, presets[name].size)),
    graded('daily', dailyRecipe.size),
    { value: 'custom', label: sayGame('custom') },
    { value: 'code', label: sayGame('code') },
    { value: 'file', label: 'rullo.cnf' },
  ];
  const changeRange = (next: RangeName) =>
    change({ range: next, custom: levelsFor(next).includes(custom.level) ? custom : { ...custom, level: 2 } });
  const print = async () =>
    (await import('./print/sheets-dialog')).printSheets(isPreset(source) ? source : 'easy', range);

  return (
    <Form
      action={startAction}
      onSubmit={() => start({ seats: [{ kind: 'person' }], options: { ...options, source } })}
      extras={<Button label={say('printSheets')} icon="print" onClick={print} />}
    >
      <div class="rullo-kinds">
        <Choice
          label={say('puzzle')}
          value={source}
          options={kinds}
          hint={say(source)}
          onChange={(next) => change({ source: next })}
        />
      </div>
      {takesRange(source) && (
        <Choice label={say('numbers')} value={range} options={rangeOptions} onChange={changeRange} />
      )}
      {source === 'custom' && (
        <CustomFields
          custom={custom}
          range={range}
          limited={extras.limit}
          onChange={(next) => change({ custom: next })}
        />
      )}
      {source === 'code' && (
        <TextField
          label={say('codeField')}
          value={options.code}
          maxLength={300}
          onChange={(code) => change({ code })}
        />
      )}
      {source === 'file' && (
        <div class="row">
          <Button label={say('showFolder')} icon="folder" onClick={() => attempt('app:showData', {})} />
          <Button label={say('openFile')} onClick={() => attempt('app:open', {})} />
        </div>
      )}
      {source !== 'basic' && source !== 'file' && (
        <fieldset class="field">
          <legend>{t(say('extras'))}</legend>
          <div class="rullo-extras">
            {extraNames.map((name) => (
              <Toggle
                key={name}
                label={say(`${name}Extra`)}
                value={extras[name]}
                disabled={name === 'sums' && extras.aids}
                onChange={(on) => change({ extras: { ...extras, [name]: on } })}
              />
            ))}
          </div>
        </fieldset>
      )}
    </Form>
  );
}

import { useState } from 'preact/hooks';
import { Choice, Stepper, TextField } from '#renderer/kit/fields.tsx';
import { Form } from '#renderer/kit/form.tsx';
import type { NewGameProps } from '#renderer/match/game-ui.ts';
import { seatLabel, SeatsEditor, startAction } from '#renderer/match/seats-editor.tsx';
import { classicSize, largeSize, longestSide, shortestSide, type Size } from '#shared/games/connect4/board.ts';
import { connect4 } from '#shared/games/connect4/game.ts';
import type { Connect4Options } from '#shared/games/connect4/types.ts';
import { say } from './messages';

const presets = { classic: classicSize, large: largeSize };
const sizeName = ({ columns, rows }: Size) => `${columns}×${rows}`;

export function NewGame({ initial, start }: NewGameProps<Connect4Options>) {
  const [seats, setSeats] = useState(initial.seats);
  const [options, setOptions] = useState({ ...initial.options, position: '' });
  const [preset, setPreset] = useState(
    (['classic', 'large'] as const).find((name) => sizeName(presets[name]) === sizeName(options)) ??
      ('custom' as const),
  );
  const change = (changes: Partial<typeof options>) => setOptions({ ...options, ...changes });
  const choosePreset = (name: typeof preset) => {
    setPreset(name);
    change(name === 'custom' ? {} : presets[name]);
  };
  const sizes = [
    { value: 'classic', label: say('classic'), detail: sizeName(classicSize) },
    { value: 'large', label: say('large'), detail: sizeName(largeSize) },
    { value: 'custom', label: say('custom'), detail: `${shortestSide} – ${longestSide}` },
  ] as const;
  const bounds = { min: shortestSide, max: longestSide };
  const starters = ([0, 1] as const).map((seat) => ({ value: seat, label: seatLabel(seats, seat) }));

  return (
    <Form
      action={startAction}
      onSubmit={() => start({ seats, options: { ...options, position: options.position.trim() || undefined } })}
    >
      <SeatsEditor game={connect4} seats={seats} onChange={setSeats} />
      <Choice label={say('first')} value={options.first} options={starters} onChange={(first) => change({ first })} />
      <Choice label={say('size')} value={preset} options={sizes} onChange={choosePreset} />
      {preset === 'custom' && (
        <div class="row">
          <Stepper
            label={say('columns')}
            value={options.columns}
            {...bounds}
            onChange={(columns) => change({ columns })}
          />
          <Stepper label={say('rows')} value={options.rows} {...bounds} onChange={(rows) => change({ rows })} />
        </div>
      )}
      <TextField
        label={say('position')}
        hint={say('positionHint')}
        value={options.position}
        maxLength={300}
        onChange={(position) => change({ position })}
      />
    </Form>
  );
}

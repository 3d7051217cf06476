import { useMemo, useState } from 'preact/hooks';
import { Button } from '#renderer/kit/button.tsx';
import { showDialog } from '#renderer/kit/dialog.tsx';
import { Select, Stepper } from '#renderer/kit/fields.tsx';
import { t } from '#renderer/kit/session.ts';
import { PrintDialog } from '#renderer/print/print-dialog.tsx';
import { Sheet } from '#renderer/print/sheet.tsx';
import { mixSeed } from '#shared/chance.ts';
import { generate, type Generated } from '#shared/games/rullo/computer/generate.ts';
import { say as sayGame } from '#shared/games/rullo/messages.ts';
import { easiestFirst, presetRecipe, presets, takesRange, type PresetName } from '#shared/games/rullo/presets.ts';
import { rangeLabel, usualRange, type RangeName } from '#shared/games/rullo/values.ts';
import { range } from '#shared/lists.ts';
import { say as sayPage } from '../messages';
import { rangeOptions } from '../range-options';
import { say } from './messages';
import { PrintedPuzzle } from './printed-puzzle';
import './sheets.css';

const mostPerPage = 6;
/** Enough for a different page for each pupil of a class. */
const mostPages = 40;

const sized = (preset: PresetName) => say('sized', { preset: sayGame(preset), size: presets[preset].size });

function SheetsDialog({ close, ...initial }: { preset: PresetName; numbers: RangeName; close: () => void }) {
  const [preset, setPreset] = useState(initial.preset);
  const [numbers, setNumbers] = useState(initial.numbers);
  const recipe = presetRecipe(preset, numbers);
  const [perPage, setPerPage] = useState(4);
  const [pages, setPages] = useState(1);
  const [seed, setSeed] = useState(Math.random);
  const count = perPage * pages;
  const made = useMemo((): Generated[] => [], [preset, numbers, seed]);
  const puzzles = range(count).map((index) => ({
    number: index + 1,
    ...(made[index] ??= generate(recipe, mixSeed(seed, preset, index))),
  }));

  const subtitle =
    recipe.range === usualRange
      ? sized(preset)
      : say('ranged', { sized: sized(preset), range: rangeLabel(recipe.range) });
  const sheetsOf = (solved: boolean) => {
    const each = solved ? mostPerPage : perPage;
    return range(Math.ceil(count / each)).map((page) => (
      <Sheet key={page} title={solved ? say('solutions') : 'Rullo'} subtitle={subtitle} signed={!solved} onePage>
        {!solved && <p>{t(say('task'))}</p>}
        <div class="rullo-page" data-puzzles={each}>
          {puzzles.slice(page * each, (page + 1) * each).map((puzzle) => (
            <PrintedPuzzle key={puzzle.number} {...puzzle} solved={solved} />
          ))}
        </div>
        <p class="rullo-page-note">{t(say('codes'))}</p>
      </Sheet>
    ));
  };

  return (
    <PrintDialog
      title={say('title')}
      name={say('name', { preset: sayGame(preset) })}
      parts={[
        { label: say('puzzlesOnly'), sheets: sheetsOf(false) },
        { label: say('solutionsOnly'), sheets: sheetsOf(true) },
      ]}
      onClose={close}
    >
      <Select
        label={say('difficulty')}
        value={preset}
        options={easiestFirst.map((value) => ({ value, label: sized(value) }))}
        onChange={setPreset}
      />
      {takesRange(preset) && (
        <Select label={sayPage('numbers')} value={numbers} options={rangeOptions} onChange={setNumbers} />
      )}
      <Stepper label={say('perPage')} value={perPage} min={1} max={mostPerPage} onChange={setPerPage} />
      <Stepper label={say('pages')} value={pages} min={1} max={mostPages} onChange={setPages} />
      <Button label={say('others')} icon="restart" repeats onClick={() => setSeed(Math.random())} />
    </PrintDialog>
  );
}

export function printSheets(preset: PresetName, numbers: RangeName): Promise<void> {
  return showDialog((close) => <SheetsDialog preset={preset} numbers={numbers} close={close} />);
}

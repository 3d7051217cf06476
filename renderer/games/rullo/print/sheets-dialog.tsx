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
import { easiestFirst, presets, type PresetName } from '#shared/games/rullo/presets.ts';
import { range } from '#shared/lists.ts';
import { say } from './messages';
import { PrintedPuzzle } from './printed-puzzle';
import './sheets.css';

const mostPerPage = 6;
/** Enough for a different page for each pupil of a class. */
const mostPages = 40;

const sized = (preset: PresetName) => say('sized', { preset: sayGame(preset), size: presets[preset].size });

function SheetsDialog({ initial, close }: { initial: PresetName; close: () => void }) {
  const [preset, setPreset] = useState(initial);
  const [perPage, setPerPage] = useState(4);
  const [pages, setPages] = useState(1);
  const [seed, setSeed] = useState(Math.random);
  const count = perPage * pages;
  const made = useMemo((): Generated[] => [], [preset, seed]);
  const puzzles = range(count).map((index) => ({
    number: index + 1,
    ...(made[index] ??= generate(presets[preset], mixSeed(seed, preset, index))),
  }));

  const sheetsOf = (solved: boolean) => {
    const each = solved ? mostPerPage : perPage;
    return range(Math.ceil(count / each)).map((page) => (
      <Sheet key={page} title={solved ? say('solutions') : 'Rullo'} subtitle={sized(preset)} signed={!solved} onePage>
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
      <Stepper label={say('perPage')} value={perPage} min={1} max={mostPerPage} onChange={setPerPage} />
      <Stepper label={say('pages')} value={pages} min={1} max={mostPages} onChange={setPages} />
      <Button label={say('others')} icon="restart" repeats onClick={() => setSeed(Math.random())} />
    </PrintDialog>
  );
}

export function printSheets(preset: PresetName): Promise<void> {
  return showDialog((close) => <SheetsDialog initial={preset} close={close} />);
}

import { useState } from 'preact/hooks';
import { attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { Choice, Toggle } from '#renderer/kit/fields.tsx';
import { Form } from '#renderer/kit/form.tsx';
import { t } from '#renderer/kit/session.ts';
import { useLoaded } from '#renderer/kit/use-loaded.ts';
import type { NewGameProps } from '#renderer/match/game-ui.ts';
import { SeatsEditor, startAction } from '#renderer/match/seats-editor.tsx';
import { boardNames, boards } from '#shared/games/oca/boards.ts';
import { oca } from '#shared/games/oca/game.ts';
import { say as sayRules } from '#shared/games/oca/messages.ts';
import type { OcaOptions } from '#shared/games/oca/types.ts';
import { Goose } from './goose';
import { say } from './messages';
import { packsChanged } from './packs-changed';
import { usePacksDialog } from './packs-dialog';
import './menu.css';

const boardOptions = boardNames.map((name) => ({
  value: name,
  label: sayRules(name),
  detail: say('squares', { squares: boards[name].squares }),
}));

export function NewGame({ initial, start }: NewGameProps<OcaOptions>) {
  const [seats, setSeats] = useState(initial.seats);
  const [wanted, setWanted] = useState(initial.options);
  const [library = [], reload] = useLoaded(() => attempt('oca:packs', {}), [packsChanged.value]);
  const packs = library.filter(({ questions }) => questions > 0);
  const change = (changes: Partial<OcaOptions>) => setWanted((last) => ({ ...last, ...changes }));
  const showPacks = usePacksDialog();
  const openPacks = async () => {
    const chosen = await showPacks(wanted.pack);
    change(chosen ? { pack: chosen } : {});
    reload();
  };

  // The last game's pack may have been removed, and a pack may lack what an option needs.
  const pack = packs.find(({ id }) => id === wanted.pack) ?? packs[0];
  const [hasEasy, hasOptions] = [pack?.easy !== 0, pack?.withOptions !== 0];
  const options: OcaOptions = {
    ...wanted,
    pack: pack?.id ?? wanted.pack,
    easyOnly: wanted.easyOnly && hasEasy,
    answering: hasOptions ? wanted.answering : 'typed',
  };
  const { geese, faces } = boards[options.board];

  return (
    <Form
      action={startAction}
      onSubmit={() => start({ seats, options })}
      extras={<Button label={say('packs')} icon="books" onClick={openPacks} />}
    >
      <div class="oca-banner">
        <Goose />
        <h2>{t(say('banner'))}</h2>
        <Goose scarf="#3569cf" mirrored />
      </div>
      <div class="oca-columns">
        <div class="stack">
          <SeatsEditor game={oca} seats={seats} onChange={setSeats} />
          <Choice
            label={say('boardChoice')}
            value={options.board}
            options={boardOptions}
            hint={say('boardHint', { geese: geese.length, faces })}
            onChange={(board) => change({ board })}
          />
        </div>
        <div class="stack">
          <Choice
            label={say('theme')}
            value={options.pack}
            options={packs.map(({ id, name, own, questions }) => ({
              value: id,
              label: name,
              detail: own ? say('questions', { questions }) : undefined,
            }))}
            onChange={(id) => change({ pack: id })}
          />
          <Choice
            label={say('answers')}
            value={options.answering}
            options={(hasOptions ? (['typed', 'choice'] as const) : (['typed'] as const)).map((value) => ({
              value,
              label: say(value),
            }))}
            hint={hasOptions ? undefined : say('typedOnly')}
            onChange={(answering) => change({ answering })}
          />
          <Choice
            label={say('penalty')}
            value={options.penalty}
            options={([3, 2] as const).map((value) => ({ value, label: say('squares', { squares: value }) }))}
            onChange={(penalty) => change({ penalty })}
          />
          <Toggle
            label={say('easyOnly')}
            hint={say(hasEasy ? 'easyHint' : 'noEasy')}
            value={options.easyOnly}
            disabled={!hasEasy}
            onChange={(easyOnly) => change({ easyOnly })}
          />
          <Toggle
            label={say('inOrder')}
            hint={say('inOrderHint')}
            value={options.inOrder}
            onChange={(inOrder) => change({ inOrder })}
          />
        </div>
      </div>
    </Form>
  );
}

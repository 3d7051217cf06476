import { t } from '#renderer/kit/session.ts';
import { svgAddress } from '#renderer/kit/svg-address.ts';
import { techniques } from '#shared/games/rullo/computer/techniques.ts';
import { writeCnf } from '#shared/games/rullo/files/cnf.ts';
import { sayTechnique, sayTip } from '#shared/games/rullo/messages.ts';
import { picture } from '#shared/games/rullo/picture.ts';
import { metLines } from '#shared/games/rullo/rules/puzzle.ts';
import type { PlainKey } from '#shared/words/message.ts';
import { say } from './messages';

const puzzle = {
  size: 4,
  values: [2, 9, 3, 7, 6, 4, 8, 1, 5, 3, 7, 9, 8, 6, 2, 4],
  targets: [5, 11, 17, 12, 13, 13, 5, 14],
};

const stages = [
  { caption: 'atFirst', off: [], locked: [] },
  { caption: 'underWay', off: [1, 3], locked: [0, 1, 2, 3] },
  { caption: 'atLast', off: [1, 3, 6, 10, 12], locked: [] },
] as const;

const lineNotes = [
  'fileSize',
  'fileOff',
  'fileLimit',
  'fileLevel',
  'fileRows',
  null,
  null,
  null,
  'fileColumns',
] as const;

function illustrate({ off, locked }: { off: readonly number[]; locked: readonly number[] }): string {
  const on = puzzle.values.map((_, cell) => !off.includes(cell));
  return picture({ puzzle, on, locked: on.map((_, cell) => locked.includes(cell)), met: metLines(puzzle, on) });
}

function List({ items }: { items: readonly PlainKey<typeof say>[] }) {
  return (
    <ul>
      {items.map((item) => (
        <li key={item}>{t(say(item))}</li>
      ))}
    </ul>
  );
}

export function Rules() {
  const fileLines = writeCnf(puzzle, 10, 2).split('\n');
  return (
    <div class="prose">
      <p>{t(say('aim'))}</p>
      <div class="figures">
        {stages.map((stage) => (
          <figure key={stage.caption}>
            <img src={svgAddress(illustrate(stage))} alt="" />
            <figcaption>{t(say(stage.caption))}</figcaption>
          </figure>
        ))}
      </div>
      <p>{t(say('controls'))}</p>
      <h3>{t(say('thinkTitle'))}</h3>
      <p>{t(say('think'))}</p>
      <ol>
        {techniques.map((technique) => (
          <li key={technique}>
            <strong>{t(sayTechnique(technique))}.</strong> {t(sayTip(technique))}
          </li>
        ))}
      </ol>
      <h3>{t(say('helpTitle'))}</h3>
      <List items={['aidsRule', 'limitRule', 'pointsRule', 'sumsRule', 'hints', 'hintPrice', 'solverRule']} />
      <h3>{t(say('filesTitle'))}</h3>
      <p>{t(say('files'))}</p>
      <div class="rullo-listing">
        {lineNotes.map((note, index) => (
          <div key={index}>
            <strong>{fileLines[index]}</strong>
            {note && <span class="soft">{`// ${t(say(note))}`}</span>}
          </div>
        ))}
      </div>
    </div>
  );
}

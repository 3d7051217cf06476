import { t } from '#renderer/kit/session.ts';
import { svgAddress } from '#renderer/kit/svg-address.ts';
import type { RulesProps } from '#renderer/match/game-ui.ts';
import { linesThrough, type Side } from '#shared/games/connect4/board.ts';
import { picture } from '#shared/games/connect4/picture.ts';
import { say } from './messages';

/** Sample boards. In each, the winning disc is the top one in the second column from the right. */
const examples: readonly { caption: 'across' | 'upright' | 'slanting'; stacks: Side[][] }[] = [
  { caption: 'across', stacks: [[0, 1], [0, 1], [0, 1], [0], []] },
  { caption: 'upright', stacks: [[], [1], [1, 1], [0, 0, 0, 0], []] },
  { caption: 'slanting', stacks: [[0], [1, 0], [0, 1, 0], [1, 1, 0, 0], [1]] },
];

function illustrate(stacks: Side[][]): string {
  const board = { columns: 5, rows: 4, stacks };
  const last = { column: 3, row: (stacks[3]?.length ?? 0) - 1 };
  return picture({ ...board, winningCells: linesThrough(board, last, 0) });
}

export function Rules({ role }: RulesProps) {
  return (
    <div class="prose">
      <p>{t(say('aim'))}</p>
      <div class="figures">
        {examples.map(({ caption, stacks }) => (
          <figure key={caption}>
            <img src={svgAddress(illustrate(stacks))} alt="" />
            <figcaption>{t(say(caption))}</figcaption>
          </figure>
        ))}
      </div>
      <p>{t(say('drawRule'))}</p>
      <h3>{t(say('adviceTitle'))}</h3>
      <ul>
        <li>{t(say('adviceCentre'))}</li>
        <li>{t(say('adviceDouble'))}</li>
      </ul>
      {role === 'owner' && (
        <>
          <h3>{t(say('rulesTitle'))}</h3>
          <p>{t(say('rulesRatings'))}</p>
          <p>{t(say('rulesReview'))}</p>
          <h3>{t(say('commandsTitle'))}</h3>
          <p>{t(say('commands'))}</p>
          <p>{t(say('files'))}</p>
        </>
      )}
    </div>
  );
}

import { Icon } from '#renderer/kit/icon.tsx';
import { SeatToken } from '#renderer/kit/seat-token.tsx';
import { t } from '#renderer/kit/session.ts';
import type { Sketch } from '#shared/games/connect4/analysis/threats.ts';
import type { Position } from '#shared/games/connect4/board.ts';
import type { AttemptView } from '#shared/games/connect4/puzzles/channels.ts';
import { viewAfter } from '#shared/games/connect4/rules.ts';
import type { Message } from '#shared/words/message.ts';
import { say, sayIdea, sayLesson, sayTheme } from './messages';
import { nameOf, type Showing } from './use-attempt';

/** The columns, from 1, of the side that makes the first of these moves. */
const ownColumns = (moves: readonly number[]) =>
  moves.filter((_, index) => index % 2 === 0).map((column) => column + 1);

export function promptOf({ goal, played }: AttemptView): Message {
  return typeof goal === 'number' ? say('winIn', { discs: goal - played.length / 2 }) : say(goal);
}

function whyWrong(start: Position, played: readonly number[], wrong: NonNullable<AttemptView['wrong']>): Message {
  const { outcome, replies } = wrong.refutation;
  const columns = ownColumns(replies);
  const [column = 0] = columns;
  if (viewAfter(start, [...played, wrong.column, ...replies]).winner === null) {
    return say(outcome, { column });
  }
  if (columns.length === 1) {
    return say(column === wrong.column + 1 ? 'underRival' : 'rivalWins', { column });
  }
  return columns.length === 2 ? say('rivalDoubles', { column }) : say('rivalForces', { columns });
}

interface CoachProps {
  readonly start: Position;
  readonly showing: Showing;
  readonly sketch: Sketch | undefined;
  readonly isGuided: boolean;
  /** In place of the usual heading of a puzzle that is over. */
  readonly praise?: Message;
}

function Task({ start, showing: { attempt }, isGuided }: CoachProps) {
  const { answer, played, hint } = attempt;
  const guide = isGuided ? answer?.line[played.length] : undefined;
  return (
    <>
      <div class="row">
        <SeatToken seat={start.turn} />
        <p class="soft grow">{t(played.length > 0 ? say('goOn') : say('playingAs', { side: String(start.turn) }))}</p>
      </div>
      {isGuided && answer && <p>{t(sayLesson(answer.theme))}</p>}
      <h2>{t(guide === undefined ? promptOf(attempt) : say('guided', { column: guide + 1 }))}</h2>
      {hint !== null && <p>{t(say('hinted', { column: hint + 1 }))}</p>}
    </>
  );
}

function Words(props: CoachProps) {
  const { start, showing, praise } = props;
  const { wrong, played, ending, answer } = showing.attempt;
  if (wrong) {
    return (
      <>
        <h2 class="connect4-verdict bad">
          <Icon shape="close" />
          {t(say('wrong'))}
        </h2>
        <p>{t(whyWrong(start, played, wrong))}</p>
      </>
    );
  }
  if (!ending || !answer) {
    return <Task {...props} />;
  }
  const columns = ownColumns(answer.line);
  return (
    <>
      <h2 class={`connect4-verdict ${ending === 'shown' ? '' : 'good'}`}>
        <Icon shape={ending === 'shown' ? 'bulb' : 'check'} />
        {t(praise ?? say(ending))}
      </h2>
      {ending === 'shown' && <p>{t(say('shownMoves', { columns, count: columns.length }))}</p>}
      <h3>{t(sayTheme(answer.theme))}</h3>
      <p>{t(sayIdea(answer.theme))}</p>
    </>
  );
}

/** What is asked, why a move fails, or what the idea was. A screen reader also hears the threats that are drawn. */
export function Coach(props: CoachProps) {
  const threats = (props.sketch?.threats ?? []).map(({ side, cell }) =>
    say('drawnThreat', { player: nameOf(side, props.start.turn), column: cell.column + 1, row: cell.row + 1 }),
  );
  return (
    <div class="card connect4-coach">
      <div class="stack tight" aria-live="polite" aria-atomic="true">
        <Words {...props} />
      </div>
      <p class="for-screen-readers" aria-live="polite">
        {threats.length > 0 && t(say('drawnThreats', { threats }))}
      </p>
    </div>
  );
}

import { useMemo, useState } from 'preact/hooks';
import { askText } from '#renderer/kit/ask-text.tsx';
import { ask } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { TextField, Toggle } from '#renderer/kit/fields.tsx';
import { useDroppedFocus } from '#renderer/kit/focus.ts';
import { t } from '#renderer/kit/session.ts';
import { play, sounds } from '#renderer/kit/sound.ts';
import { useKeys } from '#renderer/kit/use-keys.ts';
import { Tabletop } from '#renderer/match/tabletop.tsx';
import { threatsOf } from '#shared/games/connect4/analysis/threats.ts';
import { continued, withLine, withoutMove, type Line } from '#shared/games/connect4/analysis/variations.ts';
import { discCount, freeCells, withDisc, type Position, type Size } from '#shared/games/connect4/board.ts';
import { say as sayRules } from '#shared/games/connect4/messages.ts';
import { writeMoves } from '#shared/games/connect4/notation.ts';
import { drop as dropDisc, parseGame, stateAfter, viewAfter } from '#shared/games/connect4/rules.ts';
import type { Connect4View } from '#shared/games/connect4/types.ts';
import { itemAt } from '#shared/lists.ts';
import type { Message, Value } from '#shared/words/message.ts';
import { CopyPosition } from '../copy-position';
import { say as sayGame } from '../messages';
import { MoveStepper } from '../move-stepper';
import { RackBoard } from '../rack-board';
import { Ratings, withRatings } from '../ratings';
import { dropSound } from '../sounds';
import { pressKey, useAim } from '../use-aim';
import { useRatings } from '../use-ratings';
import { say } from './messages';
import { VariationList } from './variation-list';
import './analysis.css';

type Seats = readonly { readonly name: Value }[];

interface AnalysisBoardProps {
  readonly start: Position;
  /** The moves that led to the start; null if they are not known. */
  readonly notation: string | null;
  /** The main line, and how many of its moves are made at first. */
  readonly moves: Line;
  readonly step?: number;
  readonly seats?: Seats;
  readonly onClose?: () => void;
}

const colours: Seats = [{ name: say('red') }, { name: say('yellow') }];

function standing({ toMove, winner }: Connect4View, seats: Seats): Message {
  if (toMove !== null) {
    return say('toMove', { player: itemAt(seats, toMove).name });
  }
  return winner === null ? sayRules('drawn') : sayRules('won', { player: itemAt(seats, winner).name });
}

async function askForLine(size: Size): Promise<Line | undefined> {
  const answer = await askText({
    title: say('paste'),
    action: { label: say('pasteAction') },
    initial: { moves: '' },
    fields: (bind) => (
      <TextField label={say('pasteLabel')} hint={say('pasteHint')} {...bind('moves')} maxLength={300} autofocus />
    ),
    submit: async ({ moves }) => parseGame(moves, size),
  });
  return answer?.value;
}

/** A board on which to play both sides, with variations. It is no match: nothing is saved or counted. */
export function AnalysisBoard({ start, notation, moves, step, seats = colours, onClose }: AnalysisBoardProps) {
  // `ahead` is the whole line in hand, so that going back and then forward stays in a variation.
  const [{ tree, ahead, made }, setPlace] = useState({
    tree: withLine([], moves),
    ahead: moves,
    made: step ?? moves.length,
  });
  const [refusal, setRefusal] = useState<Message | null>(null);
  const [rating, setRating] = useState(true);
  const [showsThreats, setShowsThreats] = useState(false);
  const line = ahead.slice(0, made);
  const written = writeMoves(line);
  const view = useMemo(() => viewAfter(start, line), [written]);
  const aiming = useAim(start);
  const ratings = useRatings(rating && view.toMove !== null ? written : null, () =>
    ask('connect4:analyse', { position: line.reduce(withDisc, start) }),
  );
  useDroppedFocus([tree]);

  const goTo = (wanted: Line, within = withLine(tree, wanted)) => {
    const staysInLine = wanted.every((column, index) => ahead[index] === column);
    setRefusal(null);
    setPlace({ tree: within, ahead: continued(within, staysInLine ? ahead : wanted), made: wanted.length });
  };
  const drop = (column: number) => {
    aiming.onAim(column);
    const dropped = dropDisc(stateAfter(start, line), column);
    play(dropped.ok ? dropSound : sounds.refused);
    if (dropped.ok) {
      goTo([...line, column]);
    } else {
      setRefusal(dropped.reason);
    }
  };
  const back = made > 0 ? () => goTo(line.slice(0, -1)) : undefined;
  const forward = made < ahead.length ? () => goTo(ahead.slice(0, made + 1)) : undefined;
  const remove = made > 0 ? () => goTo(line.slice(0, -1), withoutMove(tree, line)) : undefined;
  useKeys((event) =>
    pressKey(event, drop, { e: () => setRating(!rating), ',': back, '.': forward, delete: remove, escape: onClose }),
  );

  const threats = showsThreats && view.toMove !== null ? [...threatsOf(view, 0), ...threatsOf(view, 1)] : [];
  const threatWords = threats.map(({ side, cell }) =>
    say('threat', { player: itemAt(seats, side).name, column: cell.column + 1, row: cell.row + 1 }),
  );
  const { last } = view;
  const lastWords = last && {
    player: itemAt(seats, (start.turn + made - 1) % 2).name,
    column: last.column + 1,
    row: last.row + 1,
  };
  const free = freeCells(view);
  const side = (
    <>
      <div class="card stack tight connect4-review">
        {onClose && (
          <div class="row">
            <h2 class="grow">{t(say('heading'))}</h2>
            <Button label={say('close')} icon="close" iconOnly look="quiet" onClick={onClose} />
          </div>
        )}
        <MoveStepper
          title={made > 0 ? say('moveTitle', { move: made }) : say('start')}
          onBack={back}
          onForward={forward}
        />
        <p class={refusal ? 'connect4-standing problem' : 'connect4-standing'} aria-live="polite" aria-atomic="true">
          <span class="for-screen-readers">{!refusal && lastWords && t(sayRules('dropped', lastWords))} </span>
          {t(refusal ?? standing(view, seats))}
          <span class="for-screen-readers">
            {' '}
            {threats.length > 0 && t(say('threatList', { threats: threatWords }))}
          </span>
        </p>
        <Toggle label={say('threats')} value={showsThreats} onChange={setShowsThreats} />
        <Ratings on={rating} onChange={setRating} ratings={ratings} aimed={{ column: aiming.cursor.column, free }} />
      </div>
      <div class="connect4-links">
        <Button label={say('remove')} icon="trash" look="quiet" disabled={!remove} onClick={remove} />
        <CopyPosition notation={notation === null ? null : notation + written} />
        {discCount(start) === 0 && (
          <Button
            label={say('paste')}
            icon="pencil"
            look="quiet"
            onClick={() => askForLine(start).then((typed) => typed && goTo(typed))}
          />
        )}
      </div>
    </>
  );
  return (
    <Tabletop side={side}>
      <div class="connect4-beside">
        <section class="card connect4-moves" aria-label={t(sayGame('moves'))}>
          <h2>{t(sayGame('moves'))}</h2>
          {tree.length === 0 && <p class="soft">{t(say('invitation'))}</p>}
          <div class="scroll connect4-variations">
            <VariationList tree={tree} first={start.turn} seats={seats} current={line} goTo={goTo} />
          </div>
        </section>
        <RackBoard
          view={view}
          seats={seats}
          side={view.toMove}
          badges={withRatings([], ratings, free)}
          sketch={{ threats, discs: [] }}
          {...aiming}
          onDrop={drop}
        />
      </div>
    </Tabletop>
  );
}

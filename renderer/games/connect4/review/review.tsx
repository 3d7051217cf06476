import { useMemo, useState } from 'preact/hooks';
import { ask, attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { focusBoard, useDroppedFocus } from '#renderer/kit/focus.ts';
import { t } from '#renderer/kit/session.ts';
import { useKeys } from '#renderer/kit/use-keys.ts';
import { Tabletop } from '#renderer/match/tabletop.tsx';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { isSerious, isSound } from '#shared/games/connect4/analysis/grades.ts';
import { startOf, turningPoint, type ReviewedMove } from '#shared/games/connect4/analysis/review.ts';
import { freeCells, withDisc, type Position } from '#shared/games/connect4/board.ts';
import { viewAfter } from '#shared/games/connect4/rules.ts';
import type { Connect4View } from '#shared/games/connect4/types.ts';
import { itemAt } from '#shared/lists.ts';
import type { Value } from '#shared/words/message.ts';
import { AnalysisBoard } from '../analysis/analysis-board';
import { say as sayGame } from '../messages';
import { MoveStepper } from '../move-stepper';
import { RackBoard } from '../rack-board';
import { Ratings, withRatings } from '../ratings';
import { pressKey, useAim } from '../use-aim';
import { useRatings } from '../use-ratings';
import { ReviewGraph } from './graph';
import { say } from './messages';
import { MoveList } from './move-list';
import { betterBadges, hiding, playedBadge, remarkOn } from './remark';
import { RemarkText } from './remark-text';
import { useRetry, type Retry } from './use-retry';
import './review.css';

interface ReviewProps {
  readonly snapshot: Snapshot<Connect4View>;
  /** At least one. */
  readonly moves: readonly ReviewedMove[];
  readonly onClose: () => void;
}

/** What is said and drawn of a move. While it is being tried again, the better move is kept back. */
function coaching(move: ReviewedMove | undefined, retry: Retry | null, position: Position, player: Value) {
  const shown = retry ? retry.tried : move;
  if (!shown) {
    return { remark: null, badges: [], isFound: false };
  }
  const remark = { ...remarkOn(shown, position, player), move: shown };
  if (!retry) {
    return { remark, badges: [playedBadge(shown), ...betterBadges(shown)], isFound: false };
  }
  return isSound(shown.grade)
    ? { remark: { ...remark, sketch: undefined }, badges: [], isFound: true }
    : { remark: { ...remark, ...hiding(shown) }, badges: [playedBadge(shown, say('triedCell'))], isFound: false };
}

/** The same side's next serious mistake, going round to the start; -1 if it made no other. */
function nextMistake(moves: readonly ReviewedMove[], step: number): number {
  const steps = moves.flatMap(({ side, grade }, at) =>
    side === moves[step]?.side && isSerious(grade) && at !== step ? [at] : [],
  );
  return steps.find((at) => at > step) ?? steps[0] ?? -1;
}

/** A finished game, a move at a time: the board just before the move, and what the coach says of it. */
export function Review(props: ReviewProps) {
  const { snapshot, moves } = props;
  const { view: final, seats } = snapshot;
  const start = useMemo(() => startOf(final, moves), [moves]);
  const [step, setStep] = useState(() => {
    const losers = ([0, 1] as const).filter((side) => seats[side]?.level === null && side !== final.winner);
    const turning = turningPoint(moves, losers);
    return turning < 0 ? moves.length : turning;
  });
  const [analysing, setAnalysing] = useState(false);
  return analysing ? (
    <AnalysisBoard
      start={start}
      notation={final.notation?.slice(0, -moves.length) ?? null}
      moves={moves.map(({ column }) => column)}
      step={step}
      seats={seats}
      onClose={() => setAnalysing(false)}
    />
  ) : (
    <Coach {...props} start={start} step={step} onStep={setStep} onAnalyse={() => setAnalysing(true)} />
  );
}

interface CoachProps extends ReviewProps {
  readonly start: Position;
  /** How many moves had been made. */
  readonly step: number;
  readonly onStep: (step: number) => void;
  readonly onAnalyse: () => void;
}

function Coach({ snapshot, moves, start, step, onStep, onAnalyse, onClose }: CoachProps) {
  const { matchId, round, seats } = snapshot;
  const { retry, tryMove, begin, end } = useRetry(snapshot);
  const move = moves[step];
  const made = moves.slice(0, step).map(({ column }) => column);
  const position = made.reduce(withDisc, start);
  const { remark, badges, isFound } = coaching(move, retry, position, itemAt(seats, position.turn).name);
  const shown = isFound && remark ? [...made, remark.move.column] : made;
  const view = useMemo(() => viewAfter(start, shown), [start, shown.join()]);
  const aiming = useAim(start);
  const [rating, setRating] = useState(false);
  const ratings = useRatings(rating && move && !retry ? `${matchId} ${round} ${step}` : null, () =>
    ask('connect4:weigh', { matchId, round, step }),
  );
  useDroppedFocus([retry, step]);

  const goTo = (wanted: number) => {
    end();
    onStep(wanted);
  };
  const tryAgain = (at: number) => {
    onStep(at);
    begin();
    focusBoard();
  };
  const drop = (column: number) => {
    aiming.onAim(column);
    void (move && !isFound && tryMove(step, column));
  };
  const back = step > 0 ? () => goTo(step - 1) : undefined;
  const forward = move && (() => goTo(step + 1));
  const press = (event: KeyboardEvent) =>
    pressKey(event, drop, {
      e: () => setRating(!rating),
      t: move && (() => tryAgain(step)),
      r: onClose,
      escape: retry ? end : onClose,
      ',': back,
      '.': forward,
    });
  useKeys(press);

  const title = move ? say('moveTitle', { move: step + 1, moves: moves.length }) : say('endTitle');
  const another = nextMistake(moves, step);
  const side = (
    <>
      <div class="card stack tight connect4-review">
        <div class="row">
          <h2 class="grow">{t(say('title'))}</h2>
          <Button label={say('close')} icon="close" iconOnly look="quiet" onClick={onClose} />
        </div>
        <MoveStepper title={title} onBack={back} onForward={forward} />
        <div class="stack tight connect4-remark" aria-live="polite">
          {retry && <h3>{t(say(isFound ? 'found' : remark ? 'notYet' : 'findBetter'))}</h3>}
          {retry && move && !remark && <p>{t(say('findBetterText', { column: move.column + 1 }))}</p>}
          {remark && <RemarkText grade={remark.move.grade} remark={remark} />}
        </div>
        {isFound && another >= 0 && (
          <Button label={say('nextMistake')} look="primary" onClick={() => tryAgain(another)} />
        )}
        {retry ? (
          <Button key="end" label={say(isFound ? 'backToGame' : 'showAnswer')} onClick={end} />
        ) : (
          <>
            {move && !isSound(move.grade) && (
              <Button label={say('tryAgain')} look="primary" onClick={() => tryAgain(step)} />
            )}
            <div class="connect4-links">
              <Button label={sayGame('analyse')} look="quiet" onClick={onAnalyse} />
              <Button
                label={say('playOn')}
                look="quiet"
                disabled={view.toMove === null}
                onClick={() => attempt('connect4:playOn', { matchId, round, step })}
              />
            </div>
          </>
        )}
      </div>
      {!retry && (
        <div class="connect4-help">
          <Ratings on={rating} onChange={setRating} ratings={ratings} aimed={null} />
        </div>
      )}
    </>
  );
  return (
    <Tabletop side={side}>
      <div class="connect4-beside">
        <MoveList moves={moves} seats={seats} step={step} goTo={goTo} />
        <RackBoard
          view={view}
          seats={seats}
          side={retry && !isFound ? view.toMove : null}
          badges={withRatings(badges, ratings, freeCells(view))}
          sketch={remark?.sketch}
          {...aiming}
          onDrop={drop}
        />
      </div>
      <ReviewGraph
        moves={moves}
        step={step}
        goTo={goTo}
        words={[title, remark?.grade, remark?.played, remark?.idea, remark?.better].flatMap((line) => line ?? [])}
        freeAtEnd={freeCells(snapshot.view)}
        onKey={press}
      />
    </Tabletop>
  );
}

import { useState } from 'preact/hooks';
import { ask, attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { focusBoard } from '#renderer/kit/focus.ts';
import { notify } from '#renderer/kit/notices.ts';
import { t } from '#renderer/kit/session.ts';
import { useKeys } from '#renderer/kit/use-keys.ts';
import { Ending } from '#renderer/match/ending.tsx';
import type { PlayProps } from '#renderer/match/game-ui.ts';
import { SeatCards, Tabletop } from '#renderer/match/tabletop.tsx';
import type { ColumnVerdicts } from '#shared/games/connect4/analysis/columns.ts';
import { freeCells } from '#shared/games/connect4/board.ts';
import { connect4 } from '#shared/games/connect4/game.ts';
import type { Connect4Action, Connect4View } from '#shared/games/connect4/types.ts';
import type { Badge } from './badges';
import { say } from './messages';
import { RackBoard } from './rack-board';
import { Ratings } from './ratings';
import { ReviewGraph } from './review-graph';
import { ReviewPanel } from './review-panel';
import { useHint } from './use-hint';
import { useReview } from './use-review';
import { useSlices } from './use-slices';
import { verdictBadge } from './verdict-words';
import './connect4.css';

/** One badge a column: the hint's or the review's, and else its rating. */
function withRatings(own: readonly Badge[], ratings: ColumnVerdicts | null, free: number): Badge[] {
  const rated = ratings?.verdicts.flatMap((verdict, column) => (verdict ? [verdictBadge(column, verdict, free)] : []));
  return [...own, ...(rated ?? []).filter(({ column }) => own.every((badge) => badge.column !== column))];
}

function hintBadges(column: number | null): Badge[] {
  return column === null ? [] : [{ column, tone: 'hint', icon: 'bulb', note: say('hintedCell') }];
}

export function Play({ snapshot, match }: PlayProps<Connect4View, Connect4Action>) {
  const { matchId, round, seats, awaiting, results } = snapshot;
  const owner = snapshot.role === 'owner';
  // The analysis runs on the host's computer, and a rival on another device could not ask for it.
  const mayHelp = owner && (results !== null || seats.every(({ device }) => device === null));
  const { columns, rows, notation } = snapshot.view;
  const [cursor, setCursor] = useState({ row: rows - 1, column: Math.floor((columns - 1) / 2) });
  const aim = (column: number) => {
    if (column !== cursor.column && column < columns) {
      setCursor({ ...cursor, column });
    }
  };

  const hint = useHint(snapshot, match, aim);
  const { reviewing, ...review } = useReview(snapshot, match === null);
  const { view, step } = reviewing ?? snapshot;
  const free = freeCells(view);
  const [rating, setRating] = useState(false);
  const mayRate = mayHelp && (reviewing ? view.toMove !== null : awaiting === 'person');
  const ratings = useSlices('weigh', rating && mayRate ? `${matchId} ${round} ${step}` : null, () =>
    ask('connect4:weigh', { matchId, round, step }),
  );

  const drop = (column: number) => {
    aim(column);
    if (!reviewing) {
      void match?.act({ type: 'drop', column });
    }
  };
  // The button that opens or closes the review disappears once pressed, so the focus is handed to the board.
  const closeReview = () => {
    focusBoard();
    review.close();
  };
  const letters: Record<string, (() => void) | undefined> = {
    h: hint.request,
    e() {
      setRating(!rating);
      match?.tell([say(rating ? 'ratingsOff' : 'ratingsOn')]);
    },
    r: () => results && (review.isOpen ? closeReview() : review.open()),
    escape: reviewing ? closeReview : undefined,
  };
  const press = ({ key }: KeyboardEvent): boolean => {
    const act = /^\d$/.test(key) ? () => drop((Number(key) + 9) % 10) : mayHelp && letters[key.toLowerCase()];
    if (!match || !act) {
      return false;
    }
    act();
    return true;
  };
  useKeys(press);

  const copy = async (text: string) => {
    if ((await attempt('app:copy', { text })).ok) {
      const copied = say('copied', { notation: text });
      if (match) {
        match.tell([copied]);
      } else {
        notify(copied, 'info');
      }
    }
  };
  const copyButton = owner && notation !== null && (
    <Button
      label={say('copyPosition')}
      icon="copy"
      look="quiet"
      disabled={!view.notation}
      onClick={() => copy(view.notation ?? '')}
    />
  );
  const ratingSwitch = (
    <Ratings
      on={rating}
      onChange={setRating}
      ratings={ratings}
      aimed={reviewing ? null : { column: cursor.column, free }}
    />
  );

  const side = reviewing ? (
    <>
      <ReviewPanel
        reviewing={reviewing}
        onPlayOn={() => attempt('connect4:playOn', { matchId, round, step })}
        onClose={closeReview}
      />
      <div class="connect4-help">{ratingSwitch}</div>
    </>
  ) : (
    <>
      <Ending snapshot={snapshot} match={match}>
        {owner && snapshot.step > 0 && (
          <Button label={say(review.isOpen ? 'stillWorking' : 'review')} icon="chart" onClick={review.open} />
        )}
      </Ending>
      <SeatCards snapshot={snapshot} levels={connect4.levels} />
      {match && mayHelp && !results && (
        <div class="stack connect4-help">
          <Button
            label={say(hint.seeking ? 'seekingHint' : 'hint')}
            icon="bulb"
            keyHint="H"
            disabled={awaiting !== 'person'}
            onClick={hint.request}
          />
          {ratingSwitch}
          {!rating && <p class="soft connect4-rating">{t(say('countsAsHelp'))}</p>}
        </div>
      )}
    </>
  );

  return (
    <Tabletop
      side={
        <>
          {side}
          {copyButton}
        </>
      }
    >
      <RackBoard
        view={view}
        seats={seats}
        side={awaiting === 'person' ? view.toMove : null}
        badges={withRatings(reviewing?.remark?.badges ?? hintBadges(hint.column), ratings, free)}
        cursor={cursor}
        onCursor={setCursor}
        onAim={aim}
        onDrop={drop}
      />
      {reviewing && <ReviewGraph reviewing={reviewing} freeAtEnd={freeCells(snapshot.view)} onKey={press} />}
    </Tabletop>
  );
}

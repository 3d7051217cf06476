import { useState } from 'preact/hooks';
import { ask } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { Progress } from '#renderer/kit/form.tsx';
import { t } from '#renderer/kit/session.ts';
import { useKeys } from '#renderer/kit/use-keys.ts';
import { Ending } from '#renderer/match/ending.tsx';
import type { PlayProps } from '#renderer/match/game-ui.ts';
import { SeatCards, Tabletop } from '#renderer/match/tabletop.tsx';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { freeCells } from '#shared/games/connect4/board.ts';
import { connect4 } from '#shared/games/connect4/game.ts';
import { scoreAfter } from '#shared/games/connect4/series.ts';
import type { Connect4Action, Connect4View } from '#shared/games/connect4/types.ts';
import { itemAt } from '#shared/lists.ts';
import { hintBadges } from './badges';
import { CopyPosition } from './copy-position';
import { say } from './messages';
import { NextLevel } from './next-level';
import { RackBoard } from './rack-board';
import { Ratings, withRatings } from './ratings';
import { Review } from './review/review';
import { useReview, type ReviewState } from './review/use-review';
import { pressKey, useAim } from './use-aim';
import { useHint } from './use-hint';
import { useRatings } from './use-ratings';

type Props = PlayProps<Connect4View, Connect4Action>;

/** The seats and, from the first rematch on, the score. */
function Players({ snapshot }: { snapshot: Snapshot<Connect4View> }) {
  const { view, kind, results } = snapshot;
  const score = view.series && scoreAfter(view.series, kind === 'normal' ? results : null);
  const winsOf = (seat: number) =>
    score && (
      <strong class="connect4-wins" role="img" aria-label={t(say('gamesWon', { wins: itemAt(score.wins, seat) }))}>
        {score.wins[seat]}
      </strong>
    );
  return (
    <>
      <SeatCards snapshot={snapshot} levels={connect4.levels} detail={winsOf} />
      {score && score.draws > 0 && <p class="soft connect4-help">{t(say('gamesDrawn', { draws: score.draws }))}</p>}
    </>
  );
}

function Game({ snapshot, match, review }: Props & { review: ReviewState }) {
  const { matchId, round, step, view, seats, awaiting, results } = snapshot;
  const owner = snapshot.role === 'owner';
  // The analysis runs on the host's computer, and a rival on another device could not ask for it.
  const mayHelp = owner && (results !== null || seats.every(({ device }) => device === null));
  const mayReview = owner && results !== null && step > 0;
  const aiming = useAim(view);
  const hint = useHint(snapshot, match, aiming.onAim);
  const free = freeCells(view);
  const [rating, setRating] = useState(false);
  const ratings = useRatings(rating && mayHelp && awaiting === 'person' ? `${matchId} ${round} ${step}` : null, () =>
    ask('connect4:weigh', { matchId, round, step }),
  );

  const drop = (column: number) => {
    aiming.onAim(column);
    void match?.act({ type: 'drop', column });
  };
  const letters = {
    h: hint.request,
    e() {
      setRating(!rating);
      match?.tell([say(rating ? 'ratingsOff' : 'ratingsOn')]);
    },
    r: () => mayReview && (review.isOpen ? review.close() : review.open()),
  };
  useKeys((event) => match !== null && pressKey(event, drop, mayHelp ? letters : {}));

  const side = (
    <>
      <Ending snapshot={snapshot} match={match}>
        {mayReview && (
          <Button label={say(review.isOpen ? 'stillWorking' : 'review')} icon="chart" onClick={review.open} />
        )}
        {review.isOpen && <Progress />}
        {match && owner && <NextLevel snapshot={snapshot} />}
      </Ending>
      <Players snapshot={snapshot} />
      {match && mayHelp && !results && (
        <div class="stack connect4-help">
          <Button
            label={say(hint.seeking ? 'seekingHint' : 'hint')}
            icon="bulb"
            keyHint="H"
            disabled={awaiting !== 'person'}
            onClick={hint.request}
          />
          <Ratings on={rating} onChange={setRating} ratings={ratings} aimed={{ column: aiming.cursor.column, free }} />
          {!rating && <p class="soft connect4-rating">{t(say('countsAsHelp'))}</p>}
        </div>
      )}
      {owner && <CopyPosition notation={view.notation} match={match} />}
    </>
  );
  return (
    <Tabletop side={side}>
      <RackBoard
        view={view}
        seats={seats}
        side={awaiting === 'person' ? view.toMove : null}
        badges={withRatings(hintBadges(hint.column), ratings, free)}
        {...aiming}
        onDrop={drop}
      />
    </Tabletop>
  );
}

export function Play(props: Props) {
  const { snapshot, match } = props;
  const review = useReview(snapshot, match === null);
  return review.moves ? (
    <Review snapshot={snapshot} moves={review.moves} onClose={review.close} />
  ) : (
    <Game {...props} review={review} />
  );
}

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { attempt as askMain } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { useDroppedFocus } from '#renderer/kit/focus.ts';
import { t } from '#renderer/kit/session.ts';
import { useKeys } from '#renderer/kit/use-keys.ts';
import { Greeting } from '#renderer/match/greeting.tsx';
import { Status } from '#renderer/match/status-bar.tsx';
import { Tabletop } from '#renderer/match/tabletop.tsx';
import { StreakNow } from '#renderer/players/calendar.tsx';
import type { AttemptView } from '#shared/games/connect4/puzzles/channels.ts';
import { writeMoves } from '#shared/games/connect4/notation.ts';
import { viewAfter } from '#shared/games/connect4/rules.ts';
import { itemAt } from '#shared/lists.ts';
import { AnalysisScreen } from '../analysis/analysis-screen';
import { say as sayGame } from '../messages';
import { RackBoard } from '../rack-board';
import { pressKey, useAim } from '../use-aim';
import { Coach, promptOf } from './coach';
import { endsLesson, lessonId, waysOn, type Course } from './course';
import { drawingOf } from './drawing';
import { say, sayLesson } from './messages';
import { RatingFigure } from './rating-figure';
import { nameOf, useAttempt } from './use-attempt';

interface PuzzleTableProps {
  readonly opened: AttemptView;
  readonly course: Course;
  readonly bar: ComponentChildren;
  readonly onGo: (course: Course) => void;
}

/** A puzzle or a lesson's step on the board, from its prompt to its explanation. */
export function PuzzleTable({ opened, course, bar, onGo }: PuzzleTableProps) {
  const isLesson = course.from === 'lesson';
  const isGuided = isLesson && course.step === 0;
  const { start, showing, told, isShut, drop, retry, help } = useAttempt(
    opened,
    () => endsLesson(course) && askMain('progress:done', { game: 'connect4', id: lessonId(course.theme) }),
  );
  const { attempt, stage } = showing;
  const { ending, answer, rating } = attempt;
  const { moves, sketch, badges } = useMemo(() => drawingOf(start, showing, isGuided), [showing]);
  const view = useMemo(() => viewAfter(start, moves), [writeMoves(moves)]);
  const [analysing, setAnalysing] = useState(false);

  const aiming = useAim(start);
  const marked = badges.find(({ tone }) => tone === 'hint')?.column;
  useLayoutEffect(() => void (marked !== undefined && aiming.onAim(marked)), [marked]);
  const dropInto = (column: number) => {
    aiming.onAim(column);
    void drop(column);
  };
  const mayHint = !ending && !isGuided;
  const maySee = !ending && !isLesson;
  const letters = { h: () => mayHint && help('hint'), s: () => maySee && help('solution') };
  useKeys((event) => !analysing && pressKey(event, dropInto, letters));

  // Once the board has nothing to take, Enter should go on.
  const actions = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => actions.current?.querySelector<HTMLElement>('.primary')?.focus(),
    [stage === 'wrong', ending, analysing],
  );
  useDroppedFocus([stage]);

  if (analysing && answer) {
    return <AnalysisScreen position={opened.id} moves={answer.line} onBack={() => setAnalysing(false)} />;
  }

  const side = (
    <>
      <Coach
        start={start}
        showing={showing}
        sketch={sketch}
        isGuided={isGuided}
        praise={endsLesson(course) ? say('lessonDone') : undefined}
      />
      {ending && course.from === 'day' && <StreakNow game="connect4" />}
      <div ref={actions} class="stack tight">
        {stage === 'wrong' && <Button label={say('tryAgain')} icon="undo" look="primary" onClick={retry} />}
        {mayHint && <Button label={sayGame('hint')} icon="bulb" keyHint="H" onClick={letters.h} />}
        {maySee && <Button label={say('solution')} look="quiet" keyHint="S" onClick={letters.s} />}
        {ending &&
          waysOn(course).map(({ label, to }, index) => (
            <Button key={label.key} label={label} look={index === 0 ? 'primary' : 'plain'} onClick={() => onGo(to)} />
          ))}
        {ending === 'shown' && course.from === 'day' && (
          <Button label={say('tryAgain')} icon="undo" onClick={() => onGo(course)} />
        )}
        {ending && <Button label={say('analyse')} icon="chart" look="quiet" onClick={() => setAnalysing(true)} />}
      </div>
      {!isLesson && (
        <div class="connect4-stakes">
          {rating ? <RatingFigure {...rating} /> : <p class="soft">{t(say('unrated'))}</p>}
          {rating?.change === null && <p class="soft">{t(say('helpCosts'))}</p>}
          {answer && <p class="soft">{t(say('difficulty', { rating: answer.rating }))}</p>}
        </div>
      )}
    </>
  );
  const playingAs = say('playingAs', { side: String(start.turn) });
  const task = isGuided
    ? say('guidedGreeting', { lesson: sayLesson(course.theme), playingAs, column: itemAt(answer?.line ?? [], 0) + 1 })
    : say('greeting', { playingAs, prompt: promptOf(opened) });
  return (
    <div
      class="screen connect4-puzzle"
      data-puzzle={opened.id}
      data-stage={stage === 'asking' && isShut ? 'hand-over' : stage}
    >
      {bar}
      <main class="screen">
        <Tabletop side={side}>
          <RackBoard
            view={view}
            seats={([0, 1] as const).map((seat) => ({ name: nameOf(seat, start.turn) }))}
            side={stage === 'asking' ? start.turn : null}
            badges={badges}
            sketch={sketch}
            {...aiming}
            onDrop={dropInto}
          />
        </Tabletop>
        <div class="status-bar">
          <Status told={told} />
        </div>
        <Greeting words={task} />
      </main>
    </div>
  );
}

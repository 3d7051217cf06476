import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '#renderer/kit/button.tsx';
import { useKeys } from '#renderer/kit/use-keys.ts';
import { Ending } from '#renderer/match/ending.tsx';
import type { PlayProps } from '#renderer/match/game-ui.ts';
import { Tabletop } from '#renderer/match/tabletop.tsx';
import { Board, type Pointing } from '#renderer/stage/board.tsx';
import { cellRect, type GridCell, type Size } from '#renderer/stage/geometry.ts';
import { stageCalled } from '#shared/games/rullo/course/course.ts';
import { isLearning } from '#shared/games/rullo/game.ts';
import { say as sayFile } from '#shared/games/rullo/messages.ts';
import { linesThrough } from '#shared/games/rullo/rules/puzzle.ts';
import type { RulloView } from '#shared/games/rullo/rules/view.ts';
import type { RulloAction } from '#shared/games/rullo/schemas.ts';
import type { Message } from '#shared/words/message.ts';
import { describeCell } from './describe';
import { followHint, helpOnShow, HintCard } from './hint-card';
import { cellAt, indexOf, layOut, targetAt } from './layout';
import { LessonCard } from './learn/lesson-card';
import { say } from './messages';
import { nextPuzzle, Onward } from './onward';
import { HowToPlay, LimitCard, ShareButton, Tools } from './panels';
import { trayScene, type TrayFrame } from './scene';
import { Scoreboard } from './scoreboard';
import { useCursor } from './use-cursor';
import { useSolution } from './use-solution';
import { useSolver } from './use-solver';
import './rullo.css';

const sumsMs = 2000;

/** The cell named by the first event that has one of these keys. */
function cellIn(events: readonly Message[], size: number, ...keys: string[]): number | null {
  const values = events.find(({ key }) => keys.includes(key))?.values;
  return values ? indexOf(size, { row: Number(values.row) - 1, column: Number(values.column) - 1 }) : null;
}

/** The cell whose sums were asked for, for two seconds or until the next action. */
function useSums(events: readonly Message[], size: number): number | null {
  const [expired, setExpired] = useState<readonly Message[] | null>(null);
  const cell = cellIn(events, size, 'sums');
  useLayoutEffect(() => {
    const timeout = cell === null ? undefined : setTimeout(() => setExpired(events), sumsMs);
    return () => clearTimeout(timeout);
  }, [events]);
  return expired === events ? null : cell;
}

export function Play({ snapshot, events, match }: PlayProps<RulloView, RulloAction>) {
  const solution = useSolution(snapshot, match);
  const view = solution?.view ?? snapshot.view;
  const { size } = view.puzzle;
  const live = snapshot.results ? null : match;
  const { cursor, moveTo, hover } = useCursor();
  const [rattled, setRattled] = useState<TrayFrame['rattled']>(null);
  const [locking, setLocking] = useState(false);
  const [overRosette, setOverRosette] = useState(false);
  const lesson = view.source === 'lesson' ? stageCalled(view.stage) : undefined;
  const help = helpOnShow(view);
  const next = match && !live ? nextPuzzle(view) : null;
  const stop = useSolver(live, view.solving, snapshot.step);
  const sumsAt = useSums(events, size);
  const at = indexOf(size, cursor);
  const frame = useMemo(
    () => ({ view, cursor: live && at, locking, sumsAt, rattled }),
    [view, live, at, locking, sumsAt, rattled],
  );

  useLayoutEffect(() => {
    const pointedAt = events.some(({ key }) => key === 'hinted') ? view.hint?.cell : undefined;
    const cell = pointedAt ?? cellIn(events, size, 'solverOff', 'solverOn');
    if (cell !== null) {
      moveTo(cellAt(size, cell));
    }
  }, [events]);

  useLayoutEffect(() => {
    const several = view.solutions === 'several' ? [sayFile('severalSolutions')] : [];
    const teaching = lesson && help ? [help.why, help.advice] : [];
    live?.tell([...teaching, ...several, ...(view.tooLow ? [sayFile('limitTooLow', view.tooLow)] : [])]);
  }, [live]);

  const touch = async (where: GridCell, type: 'switch' | 'lock') => {
    const cell = indexOf(size, where);
    moveTo(where);
    if (live && !(await live.act({ type, cell }))) {
      setRattled({ cell });
    }
  };
  const toggleLocking = () => {
    setLocking(!locking);
    live?.tell([say(locking ? 'lockModeOff' : 'lockModeOn')]);
  };
  const lineAt = (pointing: Pointing | null) =>
    live && view.aids && pointing ? targetAt(layOut(pointing.size, size), pointing) : undefined;
  const point = (pointing: Pointing | null, { timeStamp }: PointerEvent) => {
    setOverRosette(view.met[lineAt(pointing) ?? -1] === true);
    if (!view.solving) {
      hover(pointing?.cell ?? null, timeStamp);
    }
  };
  const click = (pointing: Pointing, { button, ctrlKey }: PointerEvent) => {
    const [{ cell }, line] = [pointing, lineAt(pointing)];
    if (live && view.solving) {
      stop();
    } else if (line !== undefined) {
      void live?.act({ type: 'lockLines', lines: [line] });
    } else if (cell && (button === 0 || button === 2)) {
      // Control and a click is how a Mac with one button makes a right click.
      void touch(cell, button === 2 || ctrlKey || locking ? 'lock' : 'switch');
    }
  };
  useKeys(({ key }) => {
    if (key === 'Escape' && match && !match.told.peek().some(({ tone }) => tone === 'long')) {
      match.leave();
      return true;
    }
    const keyed: Partial<Record<string, () => unknown>> = {
      y: () => live?.act({ type: 'sums', cell: at }),
      x: () => (live ? live.act({ type: 'solve' }) : solution?.toggle()),
      h: () => live?.act({ type: 'hint' }),
      c: () => live?.act({ type: 'check' }),
      f: () => live && followHint(view, live),
      l: () => live?.act({ type: 'lockLines', lines: linesThrough(size, at) }),
      m: () => live && view.aids && toggleLocking(),
      n: () => next?.start(),
    };
    const handle = keyed[key.toLowerCase()];
    handle?.();
    return handle !== undefined;
  });

  const cellRects = (room: Size) => {
    const layout = layOut(room, size);
    return (cell: GridCell) => cellRect(layout, cell);
  };
  return (
    <Tabletop
      side={
        <>
          <Ending
            snapshot={snapshot}
            match={match}
            againLabel={say('again')}
            againLook={next || (view.ending === 'won' && isLearning(view.source)) ? 'plain' : 'primary'}
          >
            {match && <Onward view={view} match={match} />}
            {solution && (
              <Button
                label={say(solution.view ? 'hideSolution' : 'showSolution')}
                keyHint="X"
                onClick={solution.toggle}
              />
            )}
          </Ending>
          {lesson ? (
            !snapshot.results && <LessonCard lesson={lesson} />
          ) : (
            <Scoreboard snapshot={snapshot} match={match} />
          )}
          {live && (
            <Tools view={view} match={live} cursor={at} stop={stop} locking={locking} toggleLocking={toggleLocking} />
          )}
          {live && !help && (view.tooLow ? <LimitCard view={view} match={live} /> : <HowToPlay aids={view.aids} />)}
          {!snapshot.results && <HintCard view={view} match={live} />}
          {match && !live && !lesson && <ShareButton view={view} match={match} />}
        </>
      }
    >
      <div
        class="rullo-board"
        data-sums={sumsAt === null ? undefined : ''}
        data-over-rosette={overRosette || undefined}
      >
        <Board
          label={say('board', { size })}
          scene={trayScene}
          frame={frame}
          rows={size}
          columns={size}
          cellRects={cellRects}
          cellLabel={(cell) => describeCell(view, indexOf(size, cell))}
          cursor={cursor}
          onCursor={moveTo}
          onActivate={(cell, key) => void touch(cell, key === 'Enter' ? 'lock' : 'switch')}
          onPointerMove={point}
          onPointerDown={click}
        />
      </div>
    </Tabletop>
  );
}

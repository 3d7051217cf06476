import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '#renderer/kit/button.tsx';
import { focusBoard } from '#renderer/kit/focus.ts';
import { useKeys } from '#renderer/kit/use-keys.ts';
import { Ending } from '#renderer/match/ending.tsx';
import type { PlayProps } from '#renderer/match/game-ui.ts';
import { Tabletop } from '#renderer/match/tabletop.tsx';
import { Board, type Pointing } from '#renderer/stage/board.tsx';
import { cellRect, type GridCell, type Size } from '#renderer/stage/geometry.ts';
import { say as sayFile } from '#shared/games/rullo/messages.ts';
import { isPreset } from '#shared/games/rullo/presets.ts';
import type { RulloView } from '#shared/games/rullo/rules/view.ts';
import type { RulloAction } from '#shared/games/rullo/schemas.ts';
import type { Message } from '#shared/words/message.ts';
import { describeCell } from './describe';
import { cellAt, indexOf, layOut } from './layout';
import { say } from './messages';
import { followHint, HintCard, HowToPlay, LimitCard, NextButton, ShareButton, Tools } from './panels';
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
  const stop = useSolver(live, view.solving, snapshot.step);
  const sumsAt = useSums(events, size);
  const at = indexOf(size, cursor);
  const frame = useMemo(() => ({ view, cursor: live && at, sumsAt, rattled }), [view, live, at, sumsAt, rattled]);

  useLayoutEffect(() => {
    const pointedAt = events.some(({ key }) => key === 'hinted') ? view.hint?.cell : undefined;
    const cell = pointedAt ?? cellIn(events, size, 'solverOff', 'solverOn');
    if (cell !== null) {
      moveTo(cellAt(size, cell));
    }
  }, [events]);

  useLayoutEffect(() => {
    const several = view.solutions === 'several' ? [sayFile('severalSolutions')] : [];
    live?.tell([...several, ...(view.tooLow ? [sayFile('limitTooLow', view.tooLow)] : [])]);
  }, [live]);

  const touch = async (where: GridCell, type: 'switch' | 'lock') => {
    const cell = indexOf(size, where);
    moveTo(where);
    if (live && !(await live.act({ type, cell }))) {
      setRattled({ cell });
    }
  };
  const click = ({ cell }: Pointing, { button, ctrlKey }: PointerEvent) => {
    if (live && view.solving) {
      stop();
    } else if (cell && (button === 0 || button === 2)) {
      // Control and a click is how a Mac with one button makes a right click.
      void touch(cell, button === 2 || ctrlKey ? 'lock' : 'switch');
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
            againLook={isPreset(view.source) ? 'plain' : 'primary'}
          >
            {match && <NextButton view={view} />}
            {solution && (
              <Button
                label={say(solution.view ? 'hideSolution' : 'showSolution')}
                keyHint="X"
                onClick={solution.toggle}
              />
            )}
          </Ending>
          <Scoreboard snapshot={snapshot} match={match} />
          {live && <Tools view={view} match={live} cursor={at} stop={stop} />}
          {live && !view.hint && <LimitCard view={view} match={live} onDone={focusBoard} />}
          {live && !view.hint && !view.tooLow && <HowToPlay />}
          {!snapshot.results && <HintCard view={view} match={live} onDone={focusBoard} />}
          {match && !live && <ShareButton view={view} match={match} />}
        </>
      }
    >
      <div class="rullo-board" data-sums={sumsAt === null ? undefined : ''}>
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
          onPointerMove={(pointing, { timeStamp }) => view.solving || hover(pointing?.cell ?? null, timeStamp)}
          onPointerDown={click}
        />
      </div>
    </Tabletop>
  );
}

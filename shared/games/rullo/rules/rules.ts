import { accept, type History, type Step, type Undo } from '#shared/contract/game.ts';
import { itemAt } from '#shared/lists.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import { say } from '../messages';
import type { RulloAction, RulloPosition, RulloSetup, RulloState } from '../schemas';
import { coach, objection } from './coach';
import { askFor, showSums, solveOneCell, takeFound } from './help';
import { following } from './hint';
import { lockLines, undoLockLines } from './lock-lines';
import { lineName, placeOf } from './names';
import { linesThrough, metLines } from './puzzle';
import { limitTooLow } from './view';

const pointsForOff = 2;
const pointsForOn = -3;

export function start(setup: RulloSetup): RulloPosition {
  const fresh = {
    setup,
    on: setup.solution.map(() => true),
    locked: setup.solution.map(() => false),
    guide: setup.solution,
    limit: setup.limit,
    moves: 0,
    points: 0,
    assisted: false,
    nudge: null,
    hint: null,
    lineLocks: [],
    searching: null,
    solving: false,
    ending: null,
  };
  return coach(fresh).state;
}

/** Clears the nudge, and the hint too unless the action was on the hinted cell and the hint is not yet fully followed. */
function updateHint(cell: number, state: RulloPosition): RulloPosition {
  const { hint } = state;
  return hint?.cell === cell && following(hint, state).length > 0 ? state : { ...state, nudge: null, hint: null };
}

/** The only action that counts as a move. The last move allowed still wins if it meets every target. */
function switchCell(state: RulloPosition, cell: number): Step<RulloPosition> {
  const { puzzle } = state.setup;
  const place = placeOf(puzzle, cell);
  if (state.locked[cell]) {
    return refuse(say('isLocked', place));
  }
  const on = state.on.with(cell, !state.on[cell]);
  const moves = state.moves + 1;
  const points = Math.max(0, state.points + (on[cell] ? pointsForOn : pointsForOff));
  const next = updateHint(cell, { ...state, on, moves, points });
  const switched = say(on[cell] ? 'switchedOn' : 'switchedOff', place);

  const met = metLines(puzzle, on);
  if (met.every(Boolean)) {
    return accept({ ...next, hint: null, ending: 'won' }, switched, say('won', { moves }));
  }
  if (moves === state.limit) {
    return accept({ ...next, hint: null, ending: 'lost' }, switched, say('outOfMoves'));
  }
  const reached = linesThrough(puzzle.size, cell)
    .filter((line) => met[line])
    .map((line) => say('lineMet', { line: lineName(puzzle.size, line), target: itemAt(puzzle.targets, line) }));
  return accept(next, switched, ...reached);
}

function lockCell(state: RulloPosition, cell: number): Step<RulloPosition> {
  const locked = state.locked.with(cell, !state.locked[cell]);
  const event = say(locked[cell] ? 'locked' : 'unlocked', placeOf(state.setup.puzzle, cell));
  return accept(updateHint(cell, { ...state, locked }), event);
}

function liftLimit(state: RulloPosition): Step<RulloPosition> {
  return limitTooLow(state.limit, state.setup.solution)
    ? accept({ ...state, limit: null }, say('lifted'))
    : refuse(say('cannotLift'));
}

function carryOut(state: RulloPosition, action: RulloAction): Step<RulloPosition> {
  const idle = { ...state, searching: null, solving: false };
  switch (action.type) {
    case 'switch':
      return switchCell(idle, action.cell);
    case 'lock':
      return lockCell(idle, action.cell);
    case 'lockLines':
      return action.undoes ? undoLockLines(idle) : lockLines(idle, action.lines);
    case 'sums':
      return showSums(idle, action.cell);
    case 'lift':
      return liftLimit(idle);
    case 'found':
      return takeFound(idle, state.searching, action.solution);
    case 'step':
      return solveOneCell(state);
    case 'stop':
      return state.solving ? accept(idle, say('solverStopped')) : accept(idle);
    default:
      return askFor(idle, action.type);
  }
}

/** Never searches, so it is instant. Any action by the player stops the solver and cancels pending help. */
export function apply(state: RulloPosition, action: RulloAction): Step<RulloPosition> {
  const { size } = state.setup.puzzle;
  if (state.ending) {
    return refuse(say('finished'));
  }
  if ('cell' in action && action.cell >= size ** 2) {
    return refuse(say('noSuchCell', { size }));
  }
  const objected = objection(state, action);
  const step = objected ? refuse(objected) : carryOut(state, action);
  return step.ok ? { ...step, ...coach(step.state, step.events) } : step;
}

/**
 * Undoes the last switch or lock by playing it again, at its usual cost. It cannot go back past a step of the solver. A
 * lock is only the player's note, so undoing one does not count as assistance.
 */
export function undo({ state, played }: History<RulloState, RulloAction>): Result<Undo<RulloAction>> {
  let takenBack = 0;
  for (let index = played.length - 1; index >= 0 && !state.ending; index--) {
    const { action } = itemAt(played, index);
    if (action.type === 'step') {
      break;
    }
    if (action.type === 'switch' || action.type === 'lock' || action.type === 'lockLines') {
      takenBack += action.undoes ? 1 : -1;
      if (takenBack < 0) {
        return ok({ compensate: { ...action, undoes: true }, fair: action.type !== 'switch' });
      }
    }
  }
  return refuse(say(state.ending ? 'finished' : 'nothingToUndo'));
}

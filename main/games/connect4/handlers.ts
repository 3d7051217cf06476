import type { HandlerContext, Handlers } from '#main/games/service.ts';
import { say as sayMatch } from '#shared/contract/messages.ts';
import type { connect4Channels } from '#shared/games/connect4/channels.ts';
import { connect4 } from '#shared/games/connect4/game.ts';
import { drop, setUpAfter, start } from '#shared/games/connect4/rules.ts';
import type { Connect4Setup } from '#shared/games/connect4/types.ts';
import { itemAt } from '#shared/lists.ts';
import { Refused, unwrap } from '#shared/result.ts';
import { hintJob, reviewJob, weighJob } from './jobs';
import { say } from './messages';

function matchAt({ matchId, round }: { matchId: string; round: string }, { matchOf }: HandlerContext) {
  const match = matchOf(connect4, matchId);
  if (match.round !== round) {
    throw new Refused(sayMatch('stale'), 'stale');
  }
  return match;
}

type Connect4Match = ReturnType<typeof matchAt>;

function finished(match: Connect4Match): Connect4Match {
  if (!match.over) {
    throw new Refused(say('stillPlaying'));
  }
  return match;
}

/** A rival on another device has no help to ask for, so neither has the host until the game is over. */
function evenlyMatched(match: Connect4Match): Connect4Match {
  if (!match.over && match.clients.some(({ seats }) => seats?.length)) {
    throw new Refused(say('noHelpInRoom'), 'forbidden');
  }
  return match;
}

function columnsPlayed({ record }: Connect4Match): number[] {
  return record.timeline.played.map(({ action }) => action.column);
}

function positionAfter(match: Connect4Match, step: number): Connect4Setup {
  return unwrap(setUpAfter(match.setup, columnsPlayed(match).slice(0, step)));
}

/** Marks the person to move as assisted or, on the computer's turn, their opponent. */
function markHelped(match: Connect4Match): void {
  const { seats } = match.record;
  const { turn } = match.state;
  match.markAssisted(seats[turn]?.kind === 'person' ? turn : 1 - turn);
}

let slice = new AbortController();

/** Cancels the running slice of ratings, and returns background job options for the next. */
function nextSlice(...signals: AbortSignal[]) {
  slice.abort();
  slice = new AbortController();
  return { background: true, signal: AbortSignal.any([...signals, slice.signal]) };
}

export const handlers: Handlers<typeof connect4Channels> = {
  async 'connect4:hint'(request, context) {
    const match = evenlyMatched(matchAt(request, context));
    if (match.over || match.record.seats[match.state.turn]?.kind === 'computer') {
      throw new Refused(sayMatch(match.over ? 'over' : 'computersTurn'), 'notAwaited');
    }
    const hint = await context.jobs.run(hintJob, match.state, { signal: match.signal });
    markHelped(match);
    return hint;
  },
  'connect4:weigh'(request, context) {
    const match = evenlyMatched(matchAt(request, context));
    const position = positionAfter(match, request.step);
    markHelped(match);
    return context.jobs.run(weighJob, position, nextSlice(match.signal));
  },
  'connect4:analyse': ({ position }, { jobs }) => jobs.run(weighJob, position, nextSlice()),
  'connect4:rest': () => slice.abort(),
  'connect4:review'(request, context) {
    const match = finished(matchAt(request, context));
    const game = { start: match.setup, columns: columnsPlayed(match) };
    return context.jobs.run(reviewJob, game, { background: true, signal: match.signal });
  },
  async 'connect4:retry'({ step, column, ...request }, context) {
    const match = finished(matchAt(request, context));
    const game = { start: positionAfter(match, step), columns: [column] };
    const dropped = drop(start(game.start), column);
    if (!dropped.ok) {
      throw new Refused(dropped.reason);
    }
    return itemAt(await context.jobs.run(reviewJob, game, { signal: match.signal }), 0);
  },
  'connect4:playOn'(request, context) {
    const match = finished(matchAt(request, context));
    context.practise(match, positionAfter(match, request.step));
  },
};

import type { Handlers } from '#main/games/service.ts';
import type { Match } from '#main/match/match.ts';
import { viewerOf } from '#main/match/snapshot.ts';
import { say } from '#shared/contract/messages.ts';
import type { playChannels } from '#shared/protocol/channels.ts';
import { Refused, type Result } from '#shared/result.ts';
import * as z from '#shared/zod.ts';
import type { Connection } from './connection';

/** The result's value. A refusal is thrown, with the players' names put into it. */
function unwrapIn<T>({ record }: Match, result: Result<T>): T {
  if (!result.ok) {
    throw new Refused(record.named(result.reason), result.code);
  }
  return result.value;
}

/** Carries out a request on the connection's match, if it was made in the present round. It stops at a refusal. */
function inRound(
  request: { matchId: string; round: string },
  connection: Connection,
  ...plays: ((match: Match) => Result<void>)[]
): void {
  const match = connection.matchWithId(request.matchId);
  if (match.round !== request.round) {
    throw new Refused(say('stale'), 'stale');
  }
  for (const play of plays) {
    unwrapIn(match, play(match));
  }
}

/** They need nothing of the app but the connection, so a terminal has them too. */
export const playHandlers: Handlers<typeof playChannels, [Connection]> = {
  'match:act'(request, connection) {
    const { game } = connection.matchWithId(request.matchId);
    const action = game.schemas.action.safeParse(request.action);
    if (!action.success) {
      throw new Refused(say('badAction', { game: game.title, detail: z.prettifyError(action.error) }), 'malformed');
    }
    inRound(request, connection, (match) => match.act(connection, action.data, request.by));
  },

  'match:command'(request, connection) {
    const match = connection.matchWithId(request.matchId);
    const command = unwrapIn(match, match.game.parseCommand(request.line, match.view(viewerOf(match, connection))));
    switch (command.kind) {
      case 'act':
        inRound(
          request,
          connection,
          ...command.actions.map((action) => () => match.act(connection, action, request.by)),
        );
        return { kind: 'done' };
      case 'undo':
        inRound(request, connection, () => match.undo(connection));
        return { kind: 'done' };
      case 'redo':
        inRound(request, connection, () => match.redo(connection));
        return { kind: 'done' };
      case 'tell':
        return { kind: 'tell', lines: command.lines.map((line) => match.record.named(line)) };
      default:
        return { kind: command.kind };
    }
  },

  'match:undo': (request, connection) => inRound(request, connection, (match) => match.undo(connection)),
  'match:redo': (request, connection) => inRound(request, connection, (match) => match.redo(connection)),
  'match:resign': (request, connection) =>
    inRound(request, connection, (match) => match.resign(connection, request.seat)),

  'match:leave'({ matchId }, connection) {
    if (connection.match?.id === matchId) {
      connection.follow(null);
    }
  },
};

import { seatOf, type Played, type Undo } from '#shared/contract/game.ts';
import { say } from '#shared/contract/messages.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import type { Client, Match } from './match';

// What a client may do to a match besides playing in it: undo, redo and resign.

const notYours = () => refuse(say('notYourSeat'), 'forbidden');

/** Whether every action that a person chose among these is this client's. If there is none, they are the owner's. */
function areAllOf(match: Match, client: Client, played: readonly Played<unknown>[]): boolean {
  const chosen = played.filter(({ automatic }) => !automatic);
  return chosen.length === 0 ? client.role === 'owner' : chosen.every(({ by }) => match.mayActAs(client, by));
}

/** What `undo` would do for a client. Only an owner undoes an ending, which starts a practice copy. */
export function planUndo(match: Match, client: Client): Result<Undo<unknown>> {
  const { played } = match.record.timeline;
  const plan = match.game.undo({ state: match.state, played });
  if (!plan.ok) {
    return plan;
  }
  if (match.over) {
    const rewind = match.record.resigned === null ? plan : ok({ rewindTo: played.length });
    return client.role === 'owner' ? rewind : refuse(say('over'));
  }
  if ('compensate' in plan.value) {
    return match.awaitedOf(client).length > 0 ? plan : notYours();
  }
  const undone = played.slice(plan.value.rewindTo);
  if (areAllOf(match, client, undone)) {
    return plan;
  }
  // Someone at another device has answered the client's last move. If they agree, both are taken back.
  const mayReachBack = !plan.value.fair && undone.some(({ by, automatic }) => !automatic && seatOf(by) !== null);
  const rewindTo = mayReachBack
    ? played.findLastIndex(({ by, automatic }) => !automatic && match.mayActAs(client, by))
    : -1;
  return rewindTo < 0 ? notYours() : ok({ rewindTo });
}

export function undo(match: Match, client: Client): Result<void> {
  const plan = planUndo(match, client);
  if (!plan.ok) {
    return plan;
  }
  const { value } = plan;
  if ('compensate' in value) {
    const by = { seat: match.awaitedOf(client)[0] ?? 0 };
    if (!value.fair && match.game.apply(match.setup, match.state, value.compensate, by).ok) {
      match.markAssisted(by.seat);
    }
    return match.act(client, value.compensate);
  }
  const undone = value.fair || match.over ? [] : match.record.timeline.played.slice(value.rewindTo);
  const helped = undone.flatMap(({ by, automatic }) =>
    !automatic && match.mayActAs(client, by) ? (seatOf(by) ?? []) : [],
  );
  const carryOut = () => {
    helped.forEach((seat) => match.markAssisted(seat));
    return match.rewind(value.rewindTo, say('undone'));
  };
  const [seat] = helped;
  const hasRival = match.clients.some((other) => other !== client && match.seatsOf(other).length > 0);
  return seat !== undefined && hasRival
    ? match.consent.ask({ client, seat, question: say('asksToUndo', { player: { seat } }), carryOut })
    : carryOut();
}

/** The step that `redo` would go to: past the next undone action, and the computer's answers to it. */
export function planRedo(match: Match, client: Client): Result<number> {
  const { all, step } = match.record.timeline;
  if (step === all.length || match.over) {
    return refuse(say('nothingToRedo'));
  }
  const nextByPerson = all.findIndex(({ automatic }, index) => index > step && !automatic);
  const end = nextByPerson === -1 ? all.length : nextByPerson;
  return areAllOf(match, client, all.slice(step, end)) ? ok(end) : notYours();
}

export function redo(match: Match, client: Client): Result<void> {
  const plan = planRedo(match, client);
  return plan.ok ? match.rewind(plan.value, say('redone')) : plan;
}

/** A lone person may resign, or either of two who play each other. Among more, one cannot end it for the rest. */
export function resigners(match: Match, client: Client): readonly number[] {
  const { seats } = match.record;
  const alone = seats.filter(({ kind }) => kind === 'person').length === 1;
  return !match.over && !match.game.crowd && (alone || seats.length === 2) ? match.seatsOf(client) : [];
}

/** A client that holds two seats must say which. */
export function resign(match: Match, client: Client, who?: number): Result<void> {
  const able = resigners(match, client);
  const seat = who ?? (able.length === 1 ? able[0] : undefined);
  if (able.length === 0 || seat === undefined) {
    return refuse(say(match.over ? 'over' : able.length === 0 ? 'cannotResign' : 'whoResigns'));
  }
  return able.includes(seat) ? match.resign(seat) : notYours();
}

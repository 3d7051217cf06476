import type { GameRecord } from '#main/saves/game-record.ts';
import { seatOf, type GameEvent, type Viewer } from '#shared/contract/game.ts';
import { say, seatName } from '#shared/contract/messages.ts';
import type { Seat } from '#shared/contract/seat.ts';
import type { Snapshot, Update } from '#shared/contract/snapshot.ts';
import { itemAt } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import type { Client, Match } from './match';
import { planRedo, planUndo, resigners } from './rights';

const hasPlayer = (seat: Seat | undefined) => seat?.kind === 'person' && seat.player !== undefined;

/** A record at one of its states, with nothing that can be done to it. */
function snapshotAt(record: GameRecord, state: unknown, step: number, viewer: Viewer): Snapshot {
  const { game, header, kind } = record;
  const last = step === record.timeline.step;
  const results = last ? record.resultsIn(state) : null;
  const awaited = results || game.crowd ? [] : game.awaited(state);
  const seats = game.crowd && viewer !== 'host' ? [] : record.seats;
  return {
    matchId: header.id,
    game: game.id,
    revision: step,
    round: '',
    name: record.name,
    kind,
    seats: seats.map((seat, index) => ({
      name: seatName(record.seats, index),
      level: seat.kind === 'computer' ? seat.level : null,
      counts: kind === 'normal' && hasPlayer(header.seats[index]),
      device: null,
    })),
    role: 'owner',
    held: [],
    view: game.view(header.setup, state, viewer),
    awaited,
    toMove: awaited[0] ?? null,
    awaiting: 'nobody',
    results,
    resigned: last ? record.resigned : null,
    step,
    elapsedMs: last ? record.elapsedMs : (record.timeline.all[step - 1]?.ms ?? 0),
    deadlineMs: null,
    untouched: record.untouched,
    abandons: record.wouldCountAsAbandoned,
    proposal: null,
    can: { undo: false, redo: false, resign: [] },
  };
}

const seatless = ({ role }: Client): Viewer => (role === 'owner' ? 'host' : 'spectator');

/** A client sees as its one seat. People who share a screen see as whichever of them alone is awaited. */
export function viewerOf(match: Match, client: Client): Viewer {
  const held = match.seatsOf(client);
  const [seat, another] = held.length === 1 ? held : match.awaitedOf(client);
  return seat === undefined || another !== undefined ? seatless(client) : { seat };
}

/** A match in play as one client sees it, with what that client can do. */
export function snapshotFor(match: Match, client: Client): Snapshot {
  const { record, clock, consent } = match;
  const { crowd } = match.game;
  const ready = match.awaitedOf(client);
  const [[own], awaited] = [ready, crowd ? ready : match.awaited];
  const people = awaited.some((seat) => itemAt(record.seats, seat).kind === 'person');
  const elsewhere = awaited.length === 0 ? 'nobody' : people ? 'others' : 'computer';
  const still = snapshotAt(record, match.state, record.timeline.step, viewerOf(match, client));
  const devices = still.seats.length > 0 ? match.attendance : [];
  return {
    ...still,
    seats: still.seats.map((seat, index) => ({ ...seat, device: devices[index] ?? null })),
    role: client.role,
    held: match.seatsOf(client),
    revision: match.revision,
    round: match.round,
    awaited,
    toMove: crowd ? null : (own ?? awaited[0] ?? null),
    awaiting: own === undefined ? elsewhere : 'person',
    // The clock stops a moment after the last action is recorded, and a record is kept by the recorded time.
    elapsedMs: still.results ? still.elapsedMs : clock.elapsedMs,
    deadlineMs: clock.alarmMs,
    proposal: consent.proposal && { question: record.named(consent.proposal.question), part: consent.partOf(client) },
    can: { undo: planUndo(match, client).ok, redo: planRedo(match, client).ok, resign: resigners(match, client) },
  };
}

function heardBy(
  record: GameRecord,
  events: readonly GameEvent[],
  isListening: (viewer: Viewer) => boolean,
): Message[] {
  return events.flatMap(({ to, ...message }) => (!to || to.some(isListening) ? [record.named(message)] : []));
}

/** The events that are for everyone or for one of a client's seats. An owner also hears what is for the host. */
export function eventsFor(match: Match, client: Client, events: readonly GameEvent[]): Message[] {
  const held = match.seatsOf(client);
  return heardBy(match.record, events, (viewer) => {
    const seat = seatOf(viewer);
    return seat === null
      ? viewer === seatless(client) && (viewer === 'host' || held.length === 0)
      : held.includes(seat);
  });
}

/** One frame of a replay, for the host. The state comes from the journal; the rules give only the words that go with it. */
export function replayFrame(record: GameRecord, step: number): Update {
  const snapshot = snapshotAt(record, unwrap(record.stateAt(step)), step, 'host');
  const played = record.timeline.all[step - 1];
  const told =
    played && record.game.apply(record.header.setup, unwrap(record.stateAt(step - 1)), played.action, played.by);
  const resigns = snapshot.resigned === null ? [] : [say('resigned', { player: { seat: snapshot.resigned } })];
  const events = [...(told?.ok ? told.events : []), ...resigns];
  return { snapshot, events: heardBy(record, events, (viewer) => viewer === 'host') };
}

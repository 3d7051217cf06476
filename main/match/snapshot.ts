import type { GameRecord } from '#main/saves/game-record.ts';
import { say, seatName } from '#shared/contract/messages.ts';
import type { Snapshot, Update } from '#shared/contract/snapshot.ts';
import { itemAt } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';

/** A record at one of its states, with nothing that can be done to it. A live match adds what can. */
export function snapshotAt<State, View>(
  record: GameRecord<unknown, State, unknown, View>,
  state: State,
  step: number,
): Snapshot<View> {
  const { game, header, kind } = record;
  const last = step === record.timeline.step;
  const results = last ? record.resultsIn(state) : null;
  return {
    matchId: header.id,
    game: game.id,
    revision: step,
    name: record.name,
    kind,
    seats: header.seats.map((seat, index) => ({
      name: seatName(header.seats, index),
      level: seat.kind === 'computer' ? seat.level : null,
      counts: kind === 'normal' && seat.kind === 'person' && seat.player !== undefined,
    })),
    view: game.view(state),
    toMove: results ? null : game.toMove(state),
    awaiting: 'nobody',
    results,
    resigned: last ? record.resigned : null,
    step,
    elapsedMs: last ? record.elapsedMs : (record.timeline.all[step - 1]?.ms ?? 0),
    untouched: record.untouched,
    abandons: record.wouldCountAsAbandoned,
    can: { undo: false, redo: false, resign: [] },
  };
}

/** One frame of a replay. The state comes from the journal; the rules are asked only for the words that go with it. */
export function replayFrame(record: GameRecord, step: number): Update {
  const snapshot = snapshotAt(record, unwrap(record.stateAt(step)), step);
  const told =
    step > 0 && record.game.apply(unwrap(record.stateAt(step - 1)), itemAt(record.timeline.all, step - 1).action);
  const resigns = snapshot.resigned === null ? [] : [say('resigned', { player: { seat: snapshot.resigned } })];
  const events = [...(told && told.ok ? told.events : []), ...resigns];
  return { snapshot, events: events.map((event) => record.named(event)) };
}

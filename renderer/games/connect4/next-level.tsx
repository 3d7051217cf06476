import { attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import type { SeatRequest } from '#shared/contract/seat.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { other } from '#shared/games/connect4/board.ts';
import { isLevel, type Level } from '#shared/games/connect4/levels.ts';
import { say as sayGame } from '#shared/games/connect4/messages.ts';
import { scoreAfter, suggestedLevel } from '#shared/games/connect4/series.ts';
import type { Connect4View } from '#shared/games/connect4/types.ts';
import { itemAt } from '#shared/lists.ts';
import { say } from './messages';

/** After a game against the computer, offers the level that now suits the person, who starts. */
export function NextLevel({ snapshot: { seats, results, view, kind } }: { snapshot: Snapshot<Connect4View> }) {
  const person = seats[0]?.level === null ? 0 : 1;
  const [own, rival] = [itemAt(seats, person), itemAt(seats, other(person)).level];
  const isDuel = own.level === null && own.device === null && rival !== null && isLevel(rival);
  if (!results || kind !== 'normal' || !isDuel) {
    return null;
  }
  const result = itemAt(results, person);
  const level = suggestedLevel(rival, person, result, scoreAfter(view.series, results));
  const start = async (next: Level) => {
    const last = await attempt('match:choices', { game: 'connect4' });
    const chosen = last.ok ? last.value.seats[person] : undefined;
    const seat: SeatRequest = chosen?.kind === 'person' ? chosen : { kind: 'person' };
    const computer: SeatRequest = { kind: 'computer', level: next };
    const options = { columns: view.columns, rows: view.rows, first: person };
    await attempt('match:start', {
      game: 'connect4',
      choices: { options, seats: person === 0 ? [seat, computer] : [computer, seat] },
    });
  };
  return level ? (
    <Button
      label={say(result.outcome === 'won' ? 'levelUp' : 'levelDown', { level: sayGame(level) })}
      onClick={() => start(level)}
    />
  ) : null;
}

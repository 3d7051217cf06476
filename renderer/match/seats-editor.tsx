import { Choice, Select, TextField } from '#renderer/kit/fields.tsx';
import { SeatToken } from '#renderer/kit/seat-token.tsx';
import { player, t } from '#renderer/kit/session.ts';
import { signInForSeat } from '#renderer/players/sign-in.tsx';
import type { Game } from '#shared/contract/game.ts';
import { seatName } from '#shared/contract/messages.ts';
import type { SeatRequest } from '#shared/contract/seat.ts';
import { range } from '#shared/lists.ts';
import { fold } from '#shared/text/fold.ts';
import type { Value } from '#shared/words/message.ts';
import { say } from './messages';

/** The main button of a new-game form. */
export const startAction = { label: say('start'), icon: 'play' } as const;

/** What a seat will be called. The first person with no name is whoever is signed in. */
export function seatLabel(seats: readonly SeatRequest[], index: number): Value {
  const own = seats.findIndex((seat) => seat.kind === 'person' && !seat.ticket && !seat.name);
  return (index === own && player.value?.name) || seatName(seats, index);
}

interface SeatsEditorProps {
  readonly game: Pick<Game, 'seats' | 'levels'>;
  readonly seats: readonly SeatRequest[];
  readonly onChange: (seats: SeatRequest[]) => void;
}

/** How many play, and who: each a person by name or on another device, a registered player who signs in for the seat, or the computer. */
export function SeatsEditor({
  game: {
    seats: { fewest, most },
    levels,
  },
  seats,
  onChange,
}: SeatsEditorProps) {
  const kinds = [
    { value: 'person', label: say('person') },
    { value: 'device', label: say('device') },
    { value: 'registered', label: say('registered') },
    ...Object.entries(levels).map(([level, name]) => ({
      value: `computer:${level}`,
      label: say('computerAt', { level: name }),
    })),
  ];
  const kindOf = (seat: SeatRequest) =>
    seat.kind === 'computer'
      ? `computer:${seat.level}`
      : seat.kind === 'person' && seat.ticket
        ? 'registered'
        : seat.kind;
  const choose = async (index: number, kind: string) => {
    const [, level] = kind.split(':');
    const signedIn = kind === 'registered' ? await signInForSeat() : undefined;
    const person: SeatRequest = kind === 'device' ? { kind } : { kind: 'person', ...signedIn };
    onChange(seats.with(index, level ? { kind: 'computer', level } : person));
  };
  const starter = player.value?.name;
  const counts = range(most - fewest + 1).map((more) => ({ value: fewest + more, label: fewest + more }));
  const resize = (count: number) => onChange(range(count).map((index) => seats[index] ?? { kind: 'person' }));

  return (
    <>
      {most > fewest && <Choice label={say('playerCount')} value={seats.length} options={counts} onChange={resize} />}
      <fieldset class="field">
        <legend>{t(say('players'))}</legend>
        {seats.map((seat, index) => (
          <div key={index} class="seat-row">
            <SeatToken seat={index} />
            <Select
              bare
              label={say('seatKind', { number: index + 1 })}
              value={kindOf(seat)}
              options={kinds}
              onChange={(kind) => choose(index, kind)}
            />
            {seat.kind === 'person' && !seat.ticket ? (
              <TextField
                bare
                label={say('seatName', { number: index + 1 })}
                placeholder={seatLabel(seats, index)}
                value={seat.name ?? ''}
                maxLength={40}
                onChange={(name) =>
                  onChange(seats.with(index, { kind: 'person', name: name.trim() === '' ? undefined : name }))
                }
              />
            ) : seat.kind === 'device' && !seat.name ? (
              <span class="soft">{t(say('joinsByCode'))}</span>
            ) : (
              <strong>{t(seatName(seats, index))}</strong>
            )}
          </div>
        ))}
        {starter &&
          !seats.some(
            (seat, index) => seat.kind === 'person' && fold(t(seatLabel(seats, index))) === fold(starter),
          ) && <p class="soft">{t(say('notSeated', { name: starter }))}</p>}
      </fieldset>
    </>
  );
}

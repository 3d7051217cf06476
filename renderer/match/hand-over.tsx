import { useLayoutEffect } from 'preact/hooks';
import { isDialogOpen } from '#renderer/kit/dialog.tsx';
import { focusBoard } from '#renderer/kit/focus.ts';
import { SeatToken } from '#renderer/kit/seat-token.tsx';
import { t } from '#renderer/kit/session.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { itemAt } from '#shared/lists.ts';
import { seatLooks } from '#shared/look/tokens.ts';
import { say } from './messages';
import { commandBoxId } from './status-bar';

interface TurnProps {
  readonly seats: Snapshot['seats'];
  readonly seat: number;
  /** The page is that seat's alone. */
  readonly own?: boolean;
}

/** Whose turn it is, in their colour and with their emblem. The status region says it for screen readers. */
export function TurnSign({ seats, seat, own }: TurnProps) {
  return (
    <div
      key={seat}
      class={`turn-sign ${own ? 'own' : ''}`}
      style={{ '--seat': itemAt(seatLooks, seat).colour }}
      aria-hidden="true"
    >
      <SeatToken seat={seat} />
      <strong>{t(own ? say('yourTurn') : say('turnSign', { player: itemAt(seats, seat).name }))}</strong>
    </div>
  );
}

/** Covers the board between two people's turns, and takes the focus off the button that ended the last one. */
export function HandOver(props: TurnProps) {
  useLayoutEffect(() => {
    if (!isDialogOpen() && document.activeElement?.id !== commandBoxId) {
      focusBoard({ focusVisible: false });
    }
  }, [props.seat]);
  return (
    <div class="hand-over">
      <TurnSign {...props} />
    </div>
  );
}

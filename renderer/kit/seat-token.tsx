import { itemAt } from '#shared/lists.ts';
import { emblemPaths, seatLooks } from '#shared/look/tokens.ts';

/** A seat's counter: its colour and its emblem. */
export function SeatToken({ seat }: { seat: number }) {
  const { colour, deep, pale, emblem } = itemAt(seatLooks, seat);
  return (
    <svg class="seat-token" viewBox="-20 -20 40 40" aria-hidden="true">
      <circle r="18" cy="1.5" fill={deep} />
      <circle r="17.5" cy="-1" fill={colour} stroke={deep} />
      {/* Pale on the darker colours and deep on the lighter, as on the boards. */}
      <path
        d={emblemPaths[emblem]}
        fill={['star', 'heart'].includes(emblem) ? deep : pale}
        transform="translate(0 -1)"
      />
    </svg>
  );
}

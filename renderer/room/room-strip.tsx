import { Button } from '#renderer/kit/button.tsx';
import { Icon } from '#renderer/kit/icon.tsx';
import { t } from '#renderer/kit/session.ts';
import type { RoomView } from '#shared/protocol/room.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from './messages';
import { room, spacedCode, urlOf } from './room';
import { closeRoom, showRoom } from './room-dialog';

/** What the host may have to see to: someone who wants their seat back, or a seat with nobody at it. */
function concern({ guests, table }: RoomView): Message | null {
  const claimed = guests.find(({ claims }) => claims !== null)?.claims;
  const absent = (table?.started ? table.seats : []).filter(
    ({ occupant, fixed }, seat) =>
      occupant.kind === 'device' && !fixed && !guests.some((guest) => guest.seat === seat && guest.connected),
  );
  if (claimed) {
    return say('wantsSeatBack', { name: claimed });
  }
  return absent.length > 0 ? say('absent', { names: absent.map(({ name }) => name), count: absent.length }) : null;
}

/** Shows on every screen, for as long as a room is open. */
export function RoomStrip() {
  const open = room.value;
  if (!open) {
    return null;
  }
  const { address, port, guests } = open;
  const urgent = concern(open);
  return (
    <aside class={`room-strip ${urgent ? 'urgent' : ''}`} aria-label={t(say('isOpen'))} data-room-url={urlOf(open)}>
      <Icon shape={urgent ? 'warning' : 'signal'} />
      <strong>{t(say('isOpen'))}</strong>
      {address !== null && !urgent && <span>{`${address}:${port} · ${spacedCode(open)}`}</span>}
      <span class="grow" aria-live="polite">
        {t(urgent ?? say('devices', { count: guests.filter(({ connected }) => connected).length }))}
      </span>
      <Button label={say('show')} look="quiet" onClick={showRoom} />
      <Button label={say('close')} look="quiet" onClick={closeRoom} />
    </aside>
  );
}

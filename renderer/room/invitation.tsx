import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { attempt } from '#renderer/kit/bridge.ts';
import { Select } from '#renderer/kit/fields.tsx';
import { Icon } from '#renderer/kit/icon.tsx';
import { t } from '#renderer/kit/session.ts';
import type { RoomView } from '#shared/protocol/room.ts';
import { say } from './messages';
import { spacedCode, urlOf } from './room';

/** Black on white in every theme, with the margin that scanners need. */
function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { ecc: 'M', border: 4 }), [text]);
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t(say('qrCode'))}>
      <rect width={size} height={size} rx="1.5" fill="#fff" />
      <path d={path} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}

/** How to get in: the QR code, and the address and code to type instead. */
export function Invitation({ room }: { room: RoomView }) {
  const { address, addresses, port, locked } = room;
  const url = urlOf(room);
  if (url === undefined) {
    return (
      <section class="invitation-card offline" aria-label={t(say('howToJoin'))}>
        <Icon shape="signal" />
        <p role="alert">{t(say('noNetwork'))}</p>
      </section>
    );
  }
  return (
    <section class="invitation-card" aria-label={t(say('howToJoin'))}>
      <h2>
        {locked && <Icon shape="lock" />} {t(say(locked ? 'isLocked' : 'scan'))}
      </h2>
      <QrCode text={url} />
      <dl>
        <dt>{t(say('orOpen'))}</dt>
        <dd>{`${address}:${port}`}</dd>
        <dt>{t(say('code'))}</dt>
        <dd class="room-code">{spacedCode(room)}</dd>
      </dl>
      {addresses.length > 1 && (
        <Select
          label={say('network')}
          value={address}
          options={addresses.map((each) => ({ value: each.address, label: `${each.address} · ${each.adapter}` }))}
          onChange={(chosen) => chosen && attempt('room:set', { address: chosen })}
        />
      )}
    </section>
  );
}

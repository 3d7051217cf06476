import { useEffect, useState } from 'preact/hooks';
import { Button } from '#renderer/kit/button.tsx';
import { Dialogs } from '#renderer/kit/dialog.tsx';
import { Progress } from '#renderer/kit/form.tsx';
import { t } from '#renderer/kit/session.ts';
import { GuestBar } from './guest-bar';
import { CodeForm, NameForm, Waiting } from './joining';
import type { Link } from './link';
import { say } from './messages';
import type { Playing } from './playing';

interface AppProps {
  readonly link: Link;
  readonly playing: Playing;
}

/** A phone that wakes reconnects in less than this, and need not be alarmed. */
const blinkMs = 1200;

/** What a guest must know that is no part of the game: a lost connection, or a seat that the host has yet to give back. */
function Banner({ link }: { link: Link }) {
  const lost = !link.online.value && !link.turnedAway.value && link.dismissed.value !== 'closed';
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLasting(lost), lost ? blinkMs : 0);
    return () => clearTimeout(timer);
  }, [lost]);
  const { seat = null, claims = null } = link.standing.value ?? {};
  if (lost && lasting) {
    return (
      <aside class="row guest-banner">
        <p class="grow" role="alert">
          {t(say(seat === null ? 'lost' : 'lostSeatKept'))}
        </p>
        <Button label={say('retry')} onClick={() => link.reconnect()} />
      </aside>
    );
  }
  return claims === null || !link.online.value ? null : (
    <aside class="guest-banner">
      <p role="alert">{t(say('claiming', { name: claims }))}</p>
    </aside>
  );
}

function Step({ link, playing }: AppProps) {
  const [standing, why] = [link.standing.value, link.turnedAway.value];
  if (why) {
    return <CodeForm link={link} why={why} />;
  }
  if (link.dismissed.value === 'closed') {
    return <p role="alert">{t(say('roomClosed'))}</p>;
  }
  if (!standing || playing.shown.value) {
    return <Progress />;
  }
  return standing.name === null ? (
    <NameForm link={link} friendly={standing.friendlyNames} />
  ) : (
    <Waiting standing={standing} />
  );
}

function Screen({ link, playing }: AppProps) {
  const shown = playing.shown.value;
  if (shown instanceof Object && !link.turnedAway.value && link.dismissed.value !== 'closed') {
    return <shown.GuestMatch key={shown.match} link={link} match={shown.match} game={shown.game} />;
  }
  return (
    <div class="screen">
      <GuestBar link={link} title="Recreo">
        <img src="icon.svg" alt="" />
        <strong class="grow">Recreo</strong>
      </GuestBar>
      <main class="guest-step" tabIndex={0}>
        <div class="card">
          <Step link={link} playing={playing} />
        </div>
      </main>
    </div>
  );
}

export function App(props: AppProps) {
  return (
    <>
      <Screen {...props} />
      <Banner link={props.link} />
      <Dialogs />
    </>
  );
}

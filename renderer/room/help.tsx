import { Fragment } from 'preact';
import { Dialog, Scroll, showDialog } from '#renderer/kit/dialog.tsx';
import { t } from '#renderer/kit/session.ts';
import { say } from './messages';

/** What to try when no device arrives. */
export function Troubles() {
  return (
    <ul>
      {(['trySameWifi', 'tryFirewall', 'tryHotspot'] as const).map((key) => (
        <li key={key}>{t(say(key))}</li>
      ))}
    </ul>
  );
}

export function showRoomHelp(): Promise<unknown> {
  return showDialog((close) => (
    <Dialog title={say('helpTitle')} wide onClose={() => close()}>
      <Scroll label={say('helpTitle')}>
        <div class="prose">
          <p>{t(say('helpJoining'))}</p>
          {(['helpSeats', 'helpKept', 'helpClass', 'helpPrivacy'] as const).map((key) => (
            <Fragment key={key}>
              <h3>{t(say(`${key}Title`))}</h3>
              <p>{t(say(key))}</p>
            </Fragment>
          ))}
          <h3>{t(say('nobodyYet'))}</h3>
          <Troubles />
          <p>{t(say('tryAddress'))}</p>
        </div>
      </Scroll>
    </Dialog>
  ));
}

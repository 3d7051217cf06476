import { attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { t } from '#renderer/kit/session.ts';
import { showRoomHelp } from './help';
import { Invitation } from './invitation';
import { say } from './messages';
import { DoorSwitches } from './people';
import { room } from './room';

/** How to join the game on show, for one whose players come in while it is on the screen. */
export function OpenInvitation() {
  const open = room.value;
  return (
    <div class="stack tight open-invitation">
      {open ? (
        <>
          <Invitation room={open} />
          <DoorSwitches room={open} />
          <Button label={say('nobodyYet')} icon="help" look="quiet" onClick={showRoomHelp} />
        </>
      ) : (
        <>
          <p>{t(say('isClosed'))}</p>
          <Button label={say('open')} icon="phone" onClick={() => attempt('room:open', {})} />
        </>
      )}
    </div>
  );
}

import { useLayoutEffect } from 'preact/hooks';
import { attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { confirm, Dialog, Scroll, showDialog } from '#renderer/kit/dialog.tsx';
import { t } from '#renderer/kit/session.ts';
import { sayCommand } from '#shared/protocol/messages.ts';
import { showRoomHelp } from './help';
import { Invitation } from './invitation';
import { say } from './messages';
import { DoorSwitches, People } from './people';
import { hasLobby, room } from './room';

export async function closeRoom(): Promise<void> {
  const { guests = [], table } = room.peek() ?? {};
  const question = {
    title: say('closeTitle'),
    body: <p>{t(say(table?.crowd ? 'closeInClass' : table?.started ? 'closeInGame' : 'closeBody'))}</p>,
    action: { label: say('close') },
  };
  await ((guests.length === 0 || (await confirm(question))) && attempt('room:close', {}));
}

/** The room, over another screen. It goes when the room closes, or its lobby comes. */
function RoomDialog({ close }: { close: () => void }) {
  const open = room.value;
  const game = open?.table?.game;
  const gone = !open || hasLobby.value;
  useLayoutEffect(() => void (gone && close()), [gone]);
  return (
    open && (
      <Dialog title={sayCommand('room')} wide onClose={close}>
        <div class="lobby">
          <Invitation room={open} />
          <div class="stack">
            <Scroll label={say('seats')}>
              <People room={open} />
            </Scroll>
            <DoorSwitches room={open} />
          </div>
        </div>
        <div class="row end">
          <Button label={say('help')} icon="help" look="quiet" onClick={showRoomHelp} />
          <Button label={say('close')} onClick={closeRoom} />
          {!open.table?.crowd && (
            <Button
              label={say('anotherGame')}
              onClick={() => (game ? attempt('room:choose', { game }) : attempt('room:open', {}))}
            />
          )}
        </div>
      </Dialog>
    )
  );
}

const showDialogOfRoom = () => showDialog((close) => <RoomDialog close={() => close()} />);

/** Shows the open room, and starts nothing. */
export function showRoom(): Promise<unknown> {
  return hasLobby.peek() ? openRoom() : showDialogOfRoom();
}

/** Opens the room if it is closed. A game in play keeps the screen, with the room over it; else the lobby comes. */
export async function openRoom(): Promise<void> {
  if ((await attempt('room:open', {})).ok && room.peek()?.table?.started) {
    await showDialogOfRoom();
  }
}

import { listings } from '#renderer/games/registry.ts';
import { attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { Scroll } from '#renderer/kit/dialog.tsx';
import { Choice, Stepper } from '#renderer/kit/fields.tsx';
import { ScreenBar } from '#renderer/kit/screen.tsx';
import { t } from '#renderer/kit/session.ts';
import { startAction } from '#renderer/match/seats-editor.tsx';
import { sayCommand } from '#shared/protocol/messages.ts';
import { showRoomHelp } from './help';
import { Invitation } from './invitation';
import { say } from './messages';
import { DoorSwitches, People } from './people';
import { room, urlOf } from './room';
import { closeRoom } from './room-dialog';
import './room.css';

interface LobbyProps {
  readonly onOptions: (game: string) => void;
  readonly onBack: () => void;
}

const games = listings.filter(({ solo }) => !solo).map(({ id, title }) => ({ value: id, label: title }));

/** A room before its game starts, for a screen that everyone can see. */
export function LobbyScreen({ onOptions, onBack }: LobbyProps) {
  const open = room.value;
  if (!open?.table) {
    return null;
  }
  const { game, says, seats, fewest, most } = open.table;
  const vacant = seats.filter((seat) => seat.vacant).length;
  return (
    <div class="screen" data-room-url={urlOf(open)}>
      <ScreenBar title={sayCommand('room')} onBack={onBack}>
        <Button label={say('help')} icon="help" look="quiet" onClick={showRoomHelp} />
        <Button label={say('close')} icon="close" look="quiet" onClick={closeRoom} />
      </ScreenBar>
      <main class="lobby">
        <Invitation room={open} />
        <div class="card stack">
          <Scroll label={say('gameAndPlayers')}>
            <Choice
              label={say('game')}
              value={game}
              options={games}
              onChange={(id) => attempt('room:choose', { game: id })}
            />
            <div class="row lobby-options">
              <Button label={say('options')} icon="sliders" onClick={() => onOptions(game)} />
              <p class="soft grow">{says.map(t).join(' · ')}</p>
              {most > fewest && (
                <Stepper
                  label={say('seats')}
                  value={seats.length}
                  min={fewest}
                  max={most}
                  onChange={(count) => attempt('room:resize', { seats: count })}
                />
              )}
            </div>
            <People room={open} />
          </Scroll>
          <DoorSwitches room={open} />
          <div class="row end lobby-start">
            <p class="soft grow">{vacant > 0 && t(say('vacant', { count: vacant }))}</p>
            <Button {...startAction} look="primary" disabled={vacant > 0} onClick={() => attempt('room:start', {})} />
          </div>
        </div>
      </main>
    </div>
  );
}

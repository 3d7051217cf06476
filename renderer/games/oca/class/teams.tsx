import { askText } from '#renderer/kit/ask-text.tsx';
import { Button } from '#renderer/kit/button.tsx';
import { TextField } from '#renderer/kit/fields.tsx';
import { MoreMenu } from '#renderer/kit/more-menu.tsx';
import { SeatToken } from '#renderer/kit/seat-token.tsx';
import { t } from '#renderer/kit/session.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import type { ClassAction, ClassView } from '#shared/games/oca/class/types.ts';
import { itemAt } from '#shared/lists.ts';
import { seatLooks } from '#shared/look/tokens.ts';
import { longestName } from '#shared/protocol/guest.ts';
import { ok } from '#shared/result.ts';
import type { Value } from '#shared/words/message.ts';
import { say } from './messages';

/** Null in a replay. */
export type Direct = ((action: ClassAction) => void) | null;

async function rename(team: number, name: Value, direct: NonNullable<Direct>): Promise<void> {
  const answer = await askText({
    title: say('renameTeam', { team: name }),
    action: { label: say('rename') },
    initial: { name: t(name) },
    fields: (bind) => <TextField label={say('teamName')} {...bind('name')} maxLength={longestName} autofocus />,
    submit: async (typed) => ok(typed.name.trim()),
  });
  if (answer && answer.value !== t(name)) {
    direct({ type: 'name', team, name: answer.value || null });
  }
}

/** Who is in each team. The teacher can name a team, and move a pupil to another. */
export function Teams({ snapshot: { view, seats }, direct }: { snapshot: Snapshot<ClassView>; direct: Direct }) {
  const { names, teacher, devices } = view;
  // Someone who has left the room, or been removed from it, has a seat with no device.
  const pupils = seats.flatMap(({ name, device }, seat) =>
    device !== null || !direct ? [{ seat, name, away: device === 'away', team: teacher?.members[seat] }] : [],
  );
  const movesFor = (seat: number, from: number) =>
    names.flatMap((name, team) => {
      const onChoose = () => direct?.({ type: 'assign', seat, team });
      return team === from ? [] : [{ label: say('moveTo', { team: name }), icon: 'forward' as const, onChoose }];
    });
  return (
    <ul class={`plain-list class-teams ${devices === 'none' ? 'bare' : ''}`} aria-label={t(say('teams'))} tabIndex={0}>
      {names.map((name, team) => {
        const members = pupils.filter((pupil) => pupil.team === team);
        return (
          <li key={team} style={{ '--team': itemAt(seatLooks, team).colour }}>
            <div class="class-team-title">
              <SeatToken seat={team} />
              <h2>{t(name)}</h2>
              {devices === 'pupil' && <span class="soft">{members.length}</span>}
              {direct && (
                <Button
                  label={say('renameTeam', { team: name })}
                  icon="pencil"
                  iconOnly
                  look="quiet"
                  onClick={() => rename(team, name, direct)}
                />
              )}
            </div>
            {devices !== 'none' && members.length === 0 && <p class="soft">{t(say('nobodyInTeam'))}</p>}
            {members.length > 0 && (
              <ul class="plain-list class-members">
                {members.map((pupil) => (
                  <li key={pupil.seat} class={pupil.away ? 'away' : undefined}>
                    {direct ? (
                      <MoreMenu
                        labelled={{ label: pupil.name, icon: pupil.away ? 'warning' : 'phone' }}
                        about={say(pupil.away ? 'moveAbsent' : 'movePupil')}
                        items={movesFor(pupil.seat, team)}
                      />
                    ) : (
                      t(pupil.name)
                    )}
                  </li>
                ))}
              </ul>
            )}
          </li>
        );
      })}
    </ul>
  );
}

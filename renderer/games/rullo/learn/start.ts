import { attempt } from '#renderer/kit/bridge.ts';
import type { Wanted } from '#shared/games/rullo/channels.ts';

/** Opens a lesson, a rung or a day's puzzle, where the player left it if it is under way. */
export async function startOrResume(wanted: Wanted): Promise<void> {
  const listed = await attempt('library:list', { game: 'rullo', only: 'unfinished', offset: 0, limit: 100 });
  const unfinished = listed.ok ? listed.value.items.map(({ id }) => id) : [];
  const started = await attempt('rullo:learn', { wanted, unfinished });
  if (started.ok && started.value.resume !== null) {
    await attempt('match:resume', { matchId: started.value.resume });
  }
}

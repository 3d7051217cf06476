import { join } from 'node:path';
import type { PublicPlayer } from '../../shared/ipc/session';
import { safeFileName } from '../../shared/text/file-name';
import { writeCsv } from '../../shared/text/table';
import { freshFolder } from '../files/fresh-folder';
import { listedGames } from '../players/games-of';
import type { Ledger } from '../players/ledger';
import { exported } from '../saves/exchange';
import { saveExtension } from '../saves/journal-format';
import { writeWhole } from '../storage/durable';
import type { Desk } from './desk';
import { exportName } from './library-handlers';
import { say } from './messages';

/** Writes a player's results as CSV, and each of their games as an exported save. False if they cancel. */
export async function exportPlayer(desk: Desk, player: PublicPlayer, ledger: Ledger): Promise<boolean> {
  const parent = await desk.needs.desktop.pickFolder(say('exportTitle'));
  if (parent === null) {
    return false;
  }
  const folder = await freshFolder(parent, safeFileName(`Recreo ${player.name}`));
  const rows = ledger.tallies.map(({ at, game, category, outcome, score, assisted, ms }) => [
    player.name,
    new Date(at).toISOString(),
    game,
    category,
    outcome,
    score ?? '',
    Number(assisted),
    Math.round(ms / 1000),
  ]);
  const header = ['player', 'date', 'game', 'level', 'outcome', 'score', 'assisted', 'seconds'];
  await writeWhole(join(folder, 'results.csv'), writeCsv([header, ...rows]));
  for (const [index, { item, owner }] of (await listedGames(desk, player.id)).entries()) {
    await desk.library.use(owner ?? player.id, item.id, (save) =>
      writeWhole(join(folder, `${index + 1} ${exportName(save.record, desk)}.${saveExtension}`), exported(save)),
    );
  }
  return true;
}

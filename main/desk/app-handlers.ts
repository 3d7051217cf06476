import fs from 'node:fs/promises';
import { join } from 'node:path';
import type { appChannels } from '../../shared/ipc/channels';
import { settingsSchema } from '../../shared/players/settings';
import { Refused } from '../../shared/result';
import { gameFileExtensions } from '../files/claim';
import type { Handlers } from '../game-host';
import { say as sayPlayers } from '../players/messages';
import { saveExtension } from '../saves/journal-format';
import { ensureFolder } from '../storage/durable';
import type { Desk } from './desk';
import { say } from './messages';
import { openFiles } from './open-files';

export const appHandlers: Handlers<typeof appChannels, Desk> = {
  'app:boot': (_, desk) => ({
    session: desk.session,
    match: desk.table.match?.snapshot() ?? null,
    ...desk.outbox.collect(),
  }),

  async 'app:settings'({ changes }, desk) {
    if (changes.requireSignIn !== undefined && !desk.player) {
      throw new Refused(sayPlayers('signInFirst'));
    }
    const given = Object.entries(changes).filter(([, value]) => value !== undefined);
    const settings = settingsSchema.parse({ ...desk.preferences.value.settings, ...Object.fromEntries(given) });
    const written = desk.prefer({ settings });
    if (changes.language) {
      desk.forceLanguage(undefined);
    }
    await written;
  },

  'app:copy': ({ text }, { needs }) => needs.desktop.copy(text),

  'app:thirdParty': (_, { needs }) => fs.readFile(join(needs.folders.assets, 'third-party.txt'), 'utf8'),

  async 'app:showData'(_, { needs }) {
    await ensureFolder(needs.folders.home);
    await needs.desktop.show(needs.folders.home);
  },

  'app:logError': ({ text }, { needs }) => needs.logError(`In the page: ${text}`),

  async 'app:open'(_, desk) {
    const { desktop, hosts } = desk.needs;
    const paths = await desktop.pickFiles(say('openTitle'), [saveExtension, ...gameFileExtensions(hosts)]);
    if (paths.length > 0) {
      await openFiles(desk, paths);
    }
  },
};

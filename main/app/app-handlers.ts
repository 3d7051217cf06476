import fs from 'node:fs/promises';
import { join } from 'node:path';
import { gameFileExtensions } from '#main/games/claim.ts';
import type { Handlers } from '#main/games/service.ts';
import { say as sayPlayers } from '#main/players/messages.ts';
import { saveExtension } from '#main/saves/journal-format.ts';
import { ensureFolder } from '#main/storage/durable.ts';
import { settingsSchema } from '#shared/players/settings.ts';
import type { appChannels } from '#shared/protocol/channels.ts';
import { Refused } from '#shared/result.ts';
import type { Desk } from './app';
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

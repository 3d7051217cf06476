import { app, clipboard, dialog, shell, type BrowserWindow } from 'electron';
import fs from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import type { AppDeps } from '#main/app/app.ts';
import { writeWhole } from '#main/storage/durable.ts';
import { Refused } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from './messages';

/** Where the last dialog was answered. Electron does not remember that: left alone, it opens each one in Downloads. */
interface LastFolder {
  get(): string | undefined;
  set(folder: string): Promise<void>;
}

/** The system's dialogs, clipboard, printers and file manager, on behalf of the window. */
export function desktopOf(
  window: () => BrowserWindow,
  words: (message: Message) => string,
  lastFolder: LastFolder,
): AppDeps['desktop'] {
  /** None if the last folder is gone, as with a USB stick that has been taken out. */
  async function startFolder(): Promise<string | undefined> {
    const last = lastFolder.get();
    const found = last === undefined ? null : await fs.stat(last).catch(() => null);
    return found?.isDirectory() ? last : undefined;
  }

  return {
    async pickFiles(title, extensions) {
      const { filePaths } = await dialog.showOpenDialog(window(), {
        title: words(title),
        defaultPath: await startFolder(),
        filters: [
          { name: words(say('knownFiles')), extensions: [...extensions] },
          { name: words(say('allFiles')), extensions: ['*'] },
        ],
        properties: ['openFile', 'multiSelections'],
      });
      if (filePaths[0] !== undefined) {
        await lastFolder.set(dirname(filePaths[0]));
      }
      return filePaths;
    },

    async pickFolder(title) {
      const { filePaths } = await dialog.showOpenDialog(window(), {
        title: words(title),
        defaultPath: await startFolder(),
        properties: ['openDirectory', 'createDirectory'],
      });
      if (filePaths[0] !== undefined) {
        await lastFolder.set(filePaths[0]);
      }
      return filePaths[0] ?? null;
    },

    async saveFile(suggestedName, data) {
      const { canceled, filePath } = await dialog.showSaveDialog(window(), {
        defaultPath: join((await startFolder()) ?? app.getPath('documents'), suggestedName),
        filters: [{ name: words(say('knownFiles')), extensions: [extname(suggestedName).slice(1)] }],
        properties: ['showOverwriteConfirmation', 'createDirectory'],
      });
      if (!canceled) {
        await writeWhole(filePath, data);
        await lastFolder.set(dirname(filePath));
      }
      return !canceled;
    },

    async show(path) {
      if ((await shell.openPath(path)) !== '') {
        throw new Refused(say('cannotShow', { path }));
      }
    },

    copy(text) {
      void clipboard.writeText(text);
    },

    region: () => app.getLocaleCountryCode(),

    print: (pageSize) =>
      new Promise((resolve, reject) => {
        window().webContents.print({ pageSize, printBackground: true }, (printed, cause) => {
          if (printed || cause === 'Print job canceled') {
            resolve(printed);
          } else {
            reject(new Refused(say('cannotPrint', { cause }), 'failed'));
          }
        });
      }),

    pdf: (pageSize) => window().webContents.printToPDF({ pageSize, printBackground: true, generateTaggedPDF: true }),
  };
}

import { app, dialog, Menu, nativeTheme, powerSaveBlocker, BrowserWindow } from 'electron';
import { accessSync, constants, mkdirSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { App } from '#main/app/app.ts';
import { guarded } from '#main/app/connection.ts';
import type { Launch } from '#main/cli/launch-options.ts';
import { services } from '#main/games/registry.ts';
import { Host } from '#main/room/host.ts';
import { foldersFor } from '#main/storage/folders.ts';
import { sweepDrafts } from '#main/storage/sweep.ts';
import { JobRunner } from '#main/worker/job-runner.ts';
import { pushChannel } from '#shared/bridge.ts';
import type { Push, Session } from '#shared/protocol/session.ts';
import type { Result } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import { translate } from '#shared/words/translate.ts';
import { desktopOf } from './desktop';
import { openErrorLog } from './error-log';
import { hardenApp, hardenSession } from './hardening';
import { answerPage, type Running } from './ipc';
import { carryOut, ownLaunch } from './launch';
import { showMenu } from './menu';
import { say } from './messages';
import { watchSight } from './out-of-sight';
import { openWindow, placeOf } from './window';

const folders = foldersFor(__dirname);

/** Chromium's own files, the single-instance lock among them. A read-only data folder must not stop the app. */
function chromiumFolder(): string {
  const folder = join(folders.home, 'chromium');
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return folder;
  } catch {
    return join(tmpdir(), `recreo-${userInfo().username}`);
  }
}

function keepAwake(): () => void {
  const blocker = powerSaveBlocker.start('prevent-display-sleep');
  return () => void powerSaveBlocker.stop(blocker);
}

async function run(launch: Launch): Promise<Running> {
  const errorLog = openErrorLog(folders.home);
  const { logError } = errorLog;
  await app.whenReady();
  hardenSession(join(__dirname, 'renderer'));

  let menuLanguage: string | undefined;
  const words = (message: Message) => translate(message, recreo.language);
  const push = (pushed: Push) => {
    if (pushed.type === 'session') {
      follow(pushed.session);
    }
    const [window] = BrowserWindow.getAllWindows();
    if (window && !window.webContents.isCrashed()) {
      window.webContents.send(pushChannel, JSON.stringify(pushed));
    }
  };
  const recreo: App = await App.open({
    folders,
    services,
    jobs: new JobRunner(join(__dirname, 'worker.cjs'), logError),
    desktop: desktopOf(() => shown, words, {
      get: () => recreo.preferences.value.dialogFolder,
      set: (dialogFolder) => recreo.prefer({ dialogFolder }),
    }),
    locales: app.getPreferredSystemLanguages(),
    language: launch.lang,
    paced: true,
    logError,
  });
  const host = new Host(recreo, { send: push, pageFolder: join(__dirname, 'guest'), env: process.env, keepAwake });
  const { connection } = host;
  const running = { app: recreo, connection, host };

  const report = async (work: Promise<Result<unknown>>) => {
    const result = await work;
    if (!result.ok) {
      recreo.outbox.notify(result.reason, 'error');
    }
  };
  function follow({ language, settings: { theme } }: Session): void {
    nativeTheme.themeSource = theme === 'contrast' ? 'dark' : theme;
    if (language !== menuLanguage) {
      menuLanguage = language;
      showMenu(language, {
        send: (command) => push({ type: 'menu', command }),
        showData: () => void report(connection.ask('app:showData', {})),
        showLog: () => void report(guarded(logError, async () => recreo.deps.desktop.show(await errorLog.file()))),
      });
    }
  }
  follow(recreo.session);

  const shown = openWindow(__dirname, recreo.preferences.value.window, logError);
  watchSight(shown, (outOfSight) => (connection.away = outOfSight));
  let closing: Promise<void> | null = null;
  shown.on('close', (event) => {
    event.preventDefault();
    closing ??= closeSafely(shown, running, words)
      .catch(logError)
      .finally(() => (closing = null));
  });
  // Windows ends a session without closing its windows.
  shown.on('session-end', () => void recreo.close());
  shown.webContents.once('did-finish-load', () => void sweepDrafts(folders.home));
  await carryOut(running, launch);
  return running;
}

/** Closes the window once everything is on disk, or the player has agreed to lose what is not. */
async function closeSafely(
  window: BrowserWindow,
  { app: recreo, connection, host }: Running,
  words: (message: Message) => string,
): Promise<void> {
  const playing = connection.match?.id;
  await host.close({ forGood: false });
  if (!(await recreo.close())) {
    const buttons = [words(say('stay')), words(say('quitAnyway'))];
    const question = { message: words(say('unsaved')), detail: words(say('unsavedAdvice')), buttons, cancelId: 0 };
    if ((await dialog.showMessageBox(window, { type: 'warning', ...question })).response === 0) {
      await (playing && connection.ask('match:resume', { matchId: playing }));
      return;
    }
  }
  if (!window.isDestroyed()) {
    await recreo.prefer({ window: placeOf(window) });
    window.destroy();
  }
}

app.setPath('userData', chromiumFolder());
const launch = ownLaunch();
if (app.commandLine.hasSwitch('version')) {
  // Electron answers this only when it is not packaged. `recreo` asks it, to see whether the sandbox can start.
  console.log(app.getVersion());
  app.exit();
} else if (app.requestSingleInstanceLock(launch)) {
  hardenApp();
  // Building the default menu is wasted time: ours replaces it.
  Menu.setApplicationMenu(null);
  const ready = run(launch);
  ready.catch((error: unknown) => {
    // With no window, this process would hold the single-instance lock, and no later start would do anything.
    dialog.showErrorBox('Recreo', String(error));
    app.exit(1);
  });
  answerPage(ready);
  const handOver = async (asked: Launch) => {
    await carryOut(await ready, asked);
    const [window] = BrowserWindow.getAllWindows();
    if (window?.isMinimized()) {
      window.restore();
    }
    window?.show();
    window?.focus();
  };
  app.on('second-instance', (_event, _argv, _folder, asked) => void handOver(asked as Launch));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void handOver({ files: [path] });
  });
  app.on('window-all-closed', () => app.quit());
} else {
  app.quit();
}

import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { appEnvironment, findElectron, sandboxSwitches } from '#main/cli/electron-runtime.ts';
import { projectFolder } from '../scripts/project.mjs';
import { discs, dropAll, startForTwo } from './support/connect4';
import { expect, test } from './support/test';

const pageUrl = 'recreo://app/index.html';

test('the page is isolated, sandboxed, served by our protocol, and given the bridge alone', async ({ open }) => {
  const { app, page } = await open({ renderer: 'canvas' });
  expect(page.url()).toBe(pageUrl);
  const preferences = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    contextIsolation: true,
    sandbox: true,
    nodeIntegration: false,
    nodeIntegrationInSubFrames: false,
    webSecurity: true,
    allowRunningInsecureContent: false,
    experimentalFeatures: false,
    webviewTag: false,
    enableBlinkFeatures: '',
  });
  const exposed = await page.evaluate(() => ({
    node: ['require', 'process', 'Buffer', 'module'].filter((name) => name in window),
    bridge: Object.keys(window.recreo).toSorted(),
    dropsByPath: 'drop' in window.recreo.ask,
  }));
  expect(exposed).toEqual({ node: [], bridge: ['ask', 'listen', 'openDropped'], dropsByPath: false });
  const heard = await page.evaluate(
    () =>
      new Promise((resolve) => {
        window.recreo.listen((json, ...rest) => resolve([JSON.parse(json), ...rest]));
        void window.recreo.ask['app:settings']({ changes: { muted: true } });
      }),
  );
  expect(heard).toEqual([{ type: 'session', session: expect.any(Object) }]);
  expect(await app.evaluate(({ session }) => session.defaultSession.isSpellCheckerEnabled())).toBe(false);

  const served = await app.evaluate(async ({ net }) => {
    const paths = ['index.html', '..%2fmain.cjs', '../main.cjs', '../../package.json'];
    const replies = await Promise.all(paths.map((path) => net.fetch(`recreo://app/${path}`)));
    return { statuses: replies.map(({ status }) => status), policy: replies[0].headers.get('Content-Security-Policy') };
  });
  expect(served.statuses).toEqual([200, 404, 404, 404]);
  expect(served.policy).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(served.policy).not.toContain('unsafe');
});

test('the app has Chromium’s sandbox wherever it can start', async ({ open }) => {
  const { app } = await open({ renderer: 'canvas' });
  const turnedOff = await app.evaluate(({ app }) => app.commandLine.hasSwitch('no-sandbox'));
  expect(turnedOff).toBe(sandboxSwitches().length > 0);
});

test('the page can run no inline script, go nowhere, open nothing, and reach no server', async ({ open }) => {
  let connections = 0;
  const server = createServer((_request, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}/`;
  try {
    const { app, page } = await open({ renderer: 'canvas' });
    const tried = await page.evaluate(async (url) => {
      document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
      const image = Object.assign(new Image(), { src: url });
      const failed = (promise) =>
        promise.then(
          () => false,
          () => true,
        );
      return {
        inlineRan: 'ran' in window,
        fetchFailed: await failed(fetch(url)),
        imageFailed: await failed(image.decode()),
        opened: window.open(url),
        notifications: await Notification.requestPermission(),
        location: (await navigator.permissions.query({ name: 'geolocation' })).state,
      };
    }, address);
    expect(tried).toEqual({
      inlineRan: false,
      fetchFailed: true,
      imageFailed: true,
      opened: null,
      notifications: 'denied',
      location: 'denied',
    });
    expect(await app.evaluate(({ net }, url) => net.fetch(url).then(() => 'reached', String), address)).toContain(
      'ERR_BLOCKED_BY_CLIENT',
    );

    const navigation = await app.evaluate(({ BrowserWindow }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      const refused = new Promise((resolve) =>
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
      );
      void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
      return refused.then((prevented) => ({
        prevented,
        url: webContents.getURL(),
        windows: BrowserWindow.getAllWindows().length,
      }));
    }, address);
    expect(navigation).toEqual({ prevented: true, url: pageUrl, windows: 1 });
    expect(connections).toBe(0);
  } finally {
    server.close();
  }
});

test('a malformed message gets a clear error, and changes nothing', async ({ open }) => {
  const { page } = await open({ renderer: 'canvas' });
  await startForTwo(page);
  await dropAll(page, '4');
  const replies = await page.evaluate(async () => {
    const { ask, openDropped } = window.recreo;
    const { matchId, round } = (await ask['app:boot']({})).value.match;
    const action = { type: 'drop', column: 1 };
    const sent = [
      ask['match:act'](null),
      ask['match:act']({ matchId: '../x', round, action }),
      ask['match:act']({ matchId, round, action, player: 'someone' }),
      ask['match:act']({ matchId, round, action: { type: 'drop', column: 'one' } }),
      ask['match:act']({ matchId, round: 'over', action }),
      openDropped([new File(['made up'], '/some/path.recreo')]),
    ];
    return (await Promise.all(sent)).map(({ reason }) => `${reason.key} ${reason.values.detail ?? ''}`);
  });
  const expected = [
    /^malformed .*expected object/,
    /^malformed [^]*matchId/,
    /^malformed .*player/,
    /^badAction [^]*column/,
    /^stale/,
    /^malformed/,
  ];
  expect(replies).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  await expect(discs(page)).toHaveCount(1);
});

test('a message from any other page is refused', async ({ open }) => {
  const { app } = await open({ renderer: 'canvas' });
  const reply = await app.evaluate(async ({ BrowserWindow }, preload) => {
    const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
    await stranger.loadURL('data:text/html,');
    return stranger.webContents
      .executeJavaScript('window.recreo.ask["players:list"]({}).then(() => "answered", String)')
      .finally(() => stranger.destroy());
  }, `${projectFolder}/out/preload.cjs`);
  expect(reply).toContain("from outside the app's page");
});

test('a second start hands its game to the running window, brings that into sight, and exits', async ({ open }) => {
  const { app, page, home } = await open({ renderer: 'canvas' });
  const { executable } = findElectron(projectFolder);
  const args = [projectFolder, ...sandboxSwitches(executable), '--disable-gpu', '--game', 'connect4', '--size', '5x4'];
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());
  const second = spawnSync(executable, args, {
    env: { ...appEnvironment(), RECREO_HOME: home },
    timeout: 60_000,
  });
  expect(second.status).toBe(0);
  await expect(page.getByRole('grid', { name: 'Board of 5 columns and 4 rows' })).toBeVisible();
  expect(app.windows()).toHaveLength(1);
  await expect.poll(() => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isVisible())).toBe(true);
});

test('nothing that we ship can hand an address to the system', async () => {
  for (const bundle of ['main.cjs', 'preload.cjs']) {
    expect((await readFile(join(projectFolder, 'out', bundle), 'utf8')).includes('openExternal'), bundle).toBe(false);
  }
});

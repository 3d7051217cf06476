import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { listPackage } from '@electron/asar';
import { expect, test } from '@playwright/test';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { xlsxOf } from '#main/files/office/office.testing.ts';
import { projectFolder } from '../scripts/project.mjs';
import { snapshot } from './support/bridge';
import { discs } from './support/connect4';
import { devToolsAddress } from './support/dev-tools';
import {
  installPackaged,
  inWindow,
  lacksSandbox,
  runShim,
  startAsUser,
  usersFolder,
  type Packaged,
} from './support/packaged';
import { handedOver } from './support/turns';
import { readPdf } from './support/pdf';
import { button } from './support/test';

let packaged: Packaged;

test.beforeAll(async () => {
  packaged = await installPackaged();
});
test.afterAll(() => packaged?.release());

test('the packaged app plays each game, gets a maestro move, writes bitmaps, resumes, reads a picture, makes a PDF, serves a room, and opens no connection', async () => {
  const home = usersFolder();
  const netLog = join(home, 'net.json');
  let computerStarted = false;
  const maestro = ['--game', 'connect4', '--level', 'maestro'];
  await inWindow(packaged, home, [`--log-net-log=${netLog}`, ...maestro], async (page) => {
    await expect(page.locator('canvas')).toBeVisible();
    await page.keyboard.press('4');
    await expect(discs(page)).toHaveCount(2);
    // Each game's key for a first move, without which it is not kept.
    for (const [title, key] of Object.entries({ Rullo: 'Space', 'La Oca': 'Enter', Granjeros: 's' })) {
      await button(page, 'Home').click();
      await button(page, `Play ${title}`).click();
      await expect(page.getByRole('heading', { name: title, exact: true })).toBeVisible();
      await expect(page.locator('canvas')).toBeVisible();
      await handedOver(page);
      const { step } = await snapshot(page);
      await page.keyboard.press(key);
      await expect.poll(async () => (await snapshot(page)).step, title).toBeGreaterThan(step);
    }
    computerStarted = (await snapshot(page)).view.mercado.starter === 1;
    expect(await page.context().cookies()).toEqual([]);
  });
  await inWindow(packaged, home, [], async (page) => {
    await button(page, 'Library').click();
    await expect(button(page, 'Resume')).toHaveCount(4);
    await button(page.getByRole('listitem', { name: 'Conecta 4' }), 'Resume').click();
    await expect(discs(page)).toHaveCount(2);
    await button(page, 'Home').click();
    const picture = [...readFileSync(join(projectFolder, 'assets', 'icon.png'))];
    const stored = await page.evaluate(
      (bytes) => window.recreo.ask['oca:addPicture']({ name: 'icon.png', bytes: Uint8Array.from(bytes) }),
      picture,
    );
    expect(stored).toEqual({ ok: true, value: expect.stringMatching(/^[0-9a-f]{64}$/) });
    await button(page, 'Rullo options').click();
    await button(page, 'Print sheets').click();
    await page.getByRole('dialog').waitFor();
    // The system's dialog for saving it cannot be answered from here.
    const pdf = await page.evaluate(async () => {
      const made = await window.recreo.ask['print:pdf']({ paper: 'A4' });
      return made.ok ? [...made.value] : [];
    });
    expect((await readPdf(pdf)).pages).toEqual(['Puzzle 4', 'Solution 4'].map((text) => expect.stringContaining(text)));
    await button(page, 'Close').click();
    await button(page, 'Home').click();
    await button(page, 'Play together').click();
    const joinPage = await fetch(await page.locator('[data-room-url]').getAttribute('data-room-url'));
    expect(await joinPage.text()).toContain('data-page="guest"');
  });
  const stored = readdirSync(join(home, 'data'), { recursive: true, encoding: 'utf8' });
  const bitmaps = stored.filter((path) => path.endsWith('.bmp')).map((path) => readFileSync(join(home, 'data', path)));
  // One for each farm at the start, and one for the computer's turn if the lot gave it the first.
  expect(bitmaps.map((bytes) => bytes.toString('latin1', 0, 2))).toEqual(Array(computerStarted ? 3 : 2).fill('BM'));
  expect(stored.filter((path) => path.endsWith('recreo.log'))).toEqual([]);

  const { constants, events } = JSON.parse(readFileSync(netLog, 'utf8'));
  const outgoing = ['TCP_CONNECT', 'UDP_CONNECT', 'HOST_RESOLVER_MANAGER_REQUEST', 'URL_REQUEST_START_JOB'].map(
    (name) => constants.logEventTypes[name],
  );
  expect(outgoing).not.toContain(undefined);
  const logged = events.map(({ type }) => type);
  expect(logged.length).toBeGreaterThan(0);
  expect(logged.filter((type) => outgoing.includes(type))).toEqual([]);
});

test.describe('the sandbox', () => {
  test.skip(process.platform !== 'linux', 'Only Linux can deny it to an app.');

  /** All that a command says while it opens a game in the window. */
  async function saidWhileOpening([program, ...args]: string[]): Promise<string> {
    const home = usersFolder();
    const command = startAsUser(program, [...args, '--lang=en', '--game', 'connect4'], home);
    const ended = once(command, 'close');
    let said = '';
    command.stderr.on('data', (chunk) => (said += chunk));
    try {
      await expect.poll(() => existsSync(join(home, 'data', 'players', 'guest', 'saves')) || said).toBe(true);
    } finally {
      command.kill();
      await ended;
    }
    return said;
  }

  const notice = 'without Chromium’s sandbox, because this system restricts user namespaces';

  test('is dropped, with a word of why, where user namespaces are restricted', async () => {
    // In a namespace that gives it no user id, a process may make no further one.
    const restricted = lacksSandbox(packaged) ? [] : ['unshare', '--user'];
    expect(await saidWhileOpening([...restricted, packaged.shim])).toContain(notice);
  });

  test('is kept wherever the system allows it', async () => {
    const bare = startAsUser(packaged.executable, ['--remote-debugging-port=0'], usersFolder());
    const ended = once(bare, 'exit');
    const aborts = await devToolsAddress(bare.stderr).then(
      () => false,
      () => true,
    );
    bare.kill('SIGKILL');
    await ended;
    expect((await saidWhileOpening([packaged.shim])).includes(notice)).toBe(aborts);
  });
});

test('the packaged command line plays a move with no display', () => {
  const played = runShim(packaged, ['connect4', 'move', '--level', 'medio'], { input: '121212\n' });
  expect(played).toEqual({ status: 0, stdout: '121212 1\n', stderr: '' });
  const solved = runShim(packaged, ['connect4', 'solve', '--size', '6x4'], { input: '-\n' });
  expect(solved).toEqual({ status: 0, stdout: '- -1\n', stderr: '' });
});

test('the packaged command line plays Granjeros from a pipe', () => {
  const { status, stdout } = runShim(packaged, ['granjeros', '--players', '1', '--json'], { input: 'fin\n' });
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, turn: 2 });
});

test('the packaged command line finds the libraries that read a workbook', async () => {
  const path = join(usersFolder(), 'a.xlsx');
  writeFileSync(path, await xlsxOf({ Hoja: [['¿Quién muge?', 'Vaca']] }));
  expect(runShim(packaged, ['check', path])).toMatchObject({ status: 0, stdout: expect.stringContaining('["Vaca"]') });
});

test('the packaged command line scales a picture, and tells of a damaged one in its own words alone', () => {
  const whole = readFileSync(join(projectFolder, 'assets', 'icon.png'));
  const questions = [whole, whole.subarray(0, whole.length / 2)].map(
    (bytes, at) =>
      `[html]Which game is ${at}? <img src\\="data\\:image/png;base64,${bytes.toString('base64').replaceAll('=', '\\=')}"> {=Oca}`,
  );
  const path = join(usersFolder(), 'a.gift');
  writeFileSync(path, questions.join('\n\n'));
  const { status, stdout, stderr } = runShim(packaged, ['check', path, '--lang', 'en']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(JSON.parse(stdout)).toMatchObject({
    data: { questions: [{ picture: { id: expect.stringMatching(/^[0-9a-f]{64}$/) } }] },
    warnings: [expect.stringContaining('its picture is damaged')],
  });
});

test('the fuses are as the security guide advises, but for running as Node and for cookies, of which there are none', async () => {
  const wire = await getCurrentFuseWire(packaged.executable);
  const on = Object.keys(FuseV1Options).filter((name) => wire[FuseV1Options[name]] === '1'.charCodeAt(0));
  expect(on).toEqual(['RunAsNode', 'EnableEmbeddedAsarIntegrityValidation', 'OnlyLoadAppFromAsar']);
  const help = runShim(packaged, ['--help'], { env: { NODE_OPTIONS: '--require=./no-such-module.cjs' } });
  expect(help).toMatchObject({ status: 0, stdout: expect.stringContaining('connect4') });
});

test('our own files come to under 15 MB, and none is a development file', () => {
  expect(statSync(packaged.archive).size).toBeLessThan(15e6);
  const files = listPackage(packaged.archive, { isPack: false }).map((path) => path.replaceAll('\\', '/'));
  expect(files.filter((path) => !path.startsWith('/out')).toSorted()).toEqual(['/LICENSE', '/package.json']);
  expect(files.filter((path) => /\.(tsx?|map|md)$|fixtures/.test(path))).toEqual([]);
  expect(readdirSync(dirname(packaged.archive)).filter((name) => name.endsWith('.asar'))).toEqual(['app.asar']);
});

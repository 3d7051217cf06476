import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { expect, test } from 'vitest';
import { assets, openTestApp, temporaryFolder } from '#main/app/app.testing.ts';
import { connectTerminal } from '#main/cli/terminal-play.ts';
import { granjeros } from '#shared/games/granjeros/game.ts';
import type { Value } from '#shared/words/message.ts';
import { translate } from '#shared/words/translate.ts';
import { FarmConsole } from './console';
import { granjerosService } from './service';

const build = join(assets, '..');

/** The built command, with its lines piped in. */
function recreo(flags: readonly string[], lines: readonly string[] = [], home = temporaryFolder()) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(build, 'cli.cjs'), 'granjeros', ...flags], {
    input: lines.join('\r\n'),
    env: { LANG: 'en_GB.UTF-8', RECREO_HOME: home, SystemRoot: process.env.SystemRoot },
    encoding: 'utf8',
  });
  const answers = () => stdout.match(/.+/g)?.map((line): unknown => JSON.parse(line));
  return { status, stdout, stderr, answers, save: /saved in (.+)/.exec(stderr)?.[1] ?? '' };
}

test('with --json each command gets one line, as things stand after it', () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'cultivos.txt'), 'A,1,2,10,1,3');
  writeFileSync(join(folder, 'destinos.txt'), 'SAN LUIS, 604, A');
  const flags = '--json --players Ana --rows 1 --columns 3 --turns 3 --difficulty fácil --seed 1'.split(' ');
  const lines = ['sembrar A 1 1', 'regar 1 1', 'bailar', '', 'fin', 'regar todo', 'fin', 'cosechar 1 1', 'enviar A'];
  const { status, answers } = recreo([...flags, '--crops', join(folder, 'cultivos.txt')], [...lines, 'fin', 'fin']);
  const expected = [
    [true, 1, 8, 6],
    [true, 1, 8, 3],
    [false, 1, 8, 3],
    [true, 2, 8, 6],
    [true, 2, 8, 3],
    [true, 3, 8, 6],
    [true, 3, 8, 6],
    [true, 3, 12, 6],
    [true, 3, 12, 6],
    [false, 3, 12, 6],
  ].map(([ok, turn, coins, water]) => ({ ok, message: expect.stringMatching(/./), turn, coins, water }));
  expect([status, answers()]).toEqual([0, expected]);
});

test('the terminal calls our crops as their file does, in English too, and understands both names', () => {
  const lines = ['sow papa 1 1', 'sow potato 1 2', 'ship corn', 'sow kiwi 1 1'];
  const messages = [
    'Sowed Papa in (1,1), for 2 coins.',
    'Sowed Papa in (1,2), for 2 coins.',
    'The store has no harvest of Maíz.',
    'There is no crop “kiwi”. Choose among Lechuga, Papa, Trigo, Maíz, Tomate, and Uva.',
  ];
  expect(recreo(['--json'], lines).answers()).toMatchObject(messages.map((message) => ({ message })));
  expect(recreo([], lines).stderr).toContain('no harvest of Maíz.');
});

test('piped in, the field is drawn, losses are listed unasked, and the computer plays its turns', () => {
  const flags = '--players Ana,cpu:capataz --rows 2 --columns 2 --turns 2'.split(' ');
  const { stdout } = recreo(flags, ['sow trigo 2 1', 'status', 'end', 'end']);
  expect(stdout).toContain('    1      2\n 1  .      .\n 2  Tri!3  .\n');
  expect(stdout).toContain('1 unwatered plot will dry out: (2,1).\nAna ends the turn');
  expect(stdout).toMatch(/1\. Computer: \d+ coins\n2\. Ana: 7 coins\n$/);
});

// Release 0.2.0 printed these.
const transcripts = JSON.parse(readFileSync(join(import.meta.dirname, 'fixtures', 'terminal-0.2.0.json'), 'utf8'));

test.each(transcripts)(
  '$flags prints what it always did',
  ({ flags, lines, stdout }) => {
    expect(recreo(flags.split(' '), lines).stdout).toBe(stdout);
  },
  30_000,
);

test('with --market a seeded game repeats, also across --resume, opens each turn with the prices, and ends with the accounts', () => {
  const [home, pictures] = [temporaryFolder(), temporaryFolder()];
  const flags = '--market --players Ana,cpu:mercader --turns 3 --seed 4'.split(' ');
  const lines = ['sow lechuga', 'end', 'ship all', 'sow 2 lechuga', 'end', 'end'];
  const { stdout } = recreo([...flags, '--bitmaps', pictures], lines);
  expect(stdout.match(/^Lechuga: seed 1, .*usually/gm)).toHaveLength(3);
  expect(stdout).toMatch(/Income of Ana: Lechuga \d+\.\nOf that, \d+ at the fair\.\nBegan with \d+; spent 3 on seed/);
  expect(readdirSync(pictures)).toHaveLength((1 + 3) * 2);

  const { save } = recreo(flags, lines.slice(0, 3), home);
  const fromFair = (printed) => printed.slice(printed.indexOf('All that was left'));
  expect(fromFair(recreo(['--resume', save], lines.slice(3), home).stdout)).toBe(fromFair(stdout));
}, 30_000);

test('a game left in mid-turn goes on with --resume and in the app, and its bitmaps go where they are told', async () => {
  const [home, pictures] = [temporaryFolder(), temporaryFolder()];
  const flags = ['--players', 'Ana,Íñigo', '--turns', '1', '--bitmaps', pictures];
  const { save } = recreo(flags, ['end', 'sow papa 1 1', 'quit', 'end'], home);

  const app = await openTestApp();
  app.picked.push(save);
  await app.ask('app:open', {});
  expect(app.snapshot()).toMatchObject({ toMove: 1, step: 2, seats: [{ name: 'Ana' }, { name: 'Íñigo' }] });

  const resumed = recreo(['--resume', save, '--json', '--bitmaps', pictures], ['undo', 'end'], home);
  expect(resumed.answers()).toMatchObject([{ coins: 24 }, { message: expect.stringContaining('share the win') }]);
  expect(resumed.save).toBe(save);
  expect(readdirSync(pictures)).toHaveLength((1 + 1) * 2);
}, 30_000);

test('the window goes on writing to the --bitmaps folder, which no save names and no copy writes to', async () => {
  const [home, pictures] = [temporaryFolder(), temporaryFolder()];
  const { save } = recreo(['--players', 'Ana', '--bitmaps', pictures], [], home);
  const app = await openTestApp(home);
  const open = (path: string) => {
    app.picked.push(path);
    return app.ask('app:open', {});
  };
  await open(save);
  await app.act({ type: 'end' });
  const { matchId } = app.snapshot();
  expect(await app.ask('granjeros:pictures', { matchId })).toMatchObject({ count: 2 });

  const exported = join(temporaryFolder(), 'farm.recreo');
  app.picked.push(exported);
  await app.ask('library:export', { matchId });
  expect(readFileSync(exported, 'utf8')).not.toContain(basename(pictures));
  // Once the game has moved on, its export opens as a copy.
  await app.act({ type: 'end' });
  await open(exported);
  await app.act({ type: 'end' });
  await app.main.disk.flush();
  expect([readdirSync(pictures).length, readdirSync(join(home, 'pictures'))]).toEqual([3, [app.snapshot().matchId]]);
}, 30_000);

test('a large game’s estimate and a wasted sowing are told on standard error alone, and nothing is asked', () => {
  const flags = '--json --players Ana --rows 20 --columns 20 --turns 4 --every-action'.split(' ');
  const { stderr, answers } = recreo(flags, ['sow uva 1 1', 'sow uva 1 2']);
  expect(answers()).toMatchObject([1, 2].map((column) => ({ message: `Sowed Uva in (1,${column}), for 8 coins.` })));
  expect(stderr.split('\n').slice(0, -3)).toEqual([
    expect.stringMatching(/^This game will write about 21 pictures, .* about \d+\sMB on disk, or up to \d+\sMB/),
    'Uva would be ripe in turn 6, and the game ends with turn 4. You would lose the seed of 1 plot: 8 coins.',
  ]);
}, 30_000);

test.each([
  ['--rows 21', '--rows must be a whole number from 1 to 20, not “21”.'],
  ['--difficulty brutal', 'There is no difficulty “brutal”'],
  ['--players a,b,c,d,e,f,g', 'There are 1 to 6 players, not 7.'],
  ['--players Ana,cpu:genio', 'no level “genio”'],
  ['--players Ana,cpu:mercader', 'Choose apprentice or foreman.'],
  ['--market --players Ana,cpu:genio', 'Choose apprentice, foreman or merchant.'],
  ['--market --limited-demand', '--market takes neither --limited-demand nor'],
  ['--crops nada.txt', 'nada.txt cannot be found'],
])('%s exits 1 with its reason', (flags, reason) => {
  expect(recreo(flags.split(' '))).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(reason) });
});

/** Types lines into a quick game, as a person at a keyboard, and gives what was shown and the state that they led to. */
async function atKeyboard(typed: string) {
  const app = await openTestApp();
  const connection = connectTerminal(app.main.context, console.error);
  const { options, seats } = granjerosService.quickStart({});
  const { data: setup } = await granjerosService.prepare(options, { ...app.main.context, seed: 1 });
  const match = connection.start({ game: granjeros, setup, seats });
  const shown: string[] = [];
  const terminal = {
    words: (value: Value) => translate(value, 'en'),
    input: Object.assign(Readable.from([typed]), { isTTY: true }),
    output: new Writable({ write: (_chunk, _encoding, done) => done() }),
    print: (line: string) => shown.push(line),
    tell: () => shown.push('refused'),
  };
  await new FarmConsole(match, connection, terminal, false).run();
  await connection.close();
  return { shown, state: match.state };
}

test('a person at a keyboard is asked before a loss, and only a yes goes ahead', async () => {
  const { shown, state } = await atKeyboard('sow papa 1 1\nend\nn\nend\nsí\nend\n');
  expect(shown.filter((line) => /will dry|refused|dries out/.test(line)).slice(0, 4)).toEqual([
    '1 unwatered plot will dry out: (1,1).',
    'refused',
    '1 unwatered plot will dry out: (1,1).',
    '1 plot dries out.',
  ]);
  expect(state.turn).toBe(3);
});

test('a person at a keyboard is asked before wasting seed, until they say yes', async () => {
  // The tank holds 12, which waters four lettuces at most.
  const sowings = ['1 1', '1 2', '1 3', '1 4', '2 1', '2 2', '2 3'].map((plot) => `sow lechuga ${plot}\n`);
  const [declined, agreed] = [await atKeyboard(sowings.join('n\n')), await atKeyboard(sowings.join('y\n'))];
  const asked = ({ shown }: typeof agreed) => shown.filter((line) => line.includes('lose the seed')).length;
  expect(asked(declined)).toBeGreaterThanOrEqual(3);
  expect([asked(agreed), agreed.state.farms[0]?.coins]).toEqual([1, 24 - 7]);
});

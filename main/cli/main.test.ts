import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { assets, temporaryFolder } from '#main/app/app.testing.ts';

/** The built command, with no display. */
function recreo(args: string[], { input = '', home = temporaryFolder() } = {}) {
  const env = { LANG: 'en_GB.UTF-8', RECREO_HOME: home, SystemRoot: process.env.SystemRoot };
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(assets, '..', 'cli.cjs'), ...args], {
    input,
    env,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

const inEnglish = (...args: string[]) => recreo([...args, '--lang', 'en']);

test('a bad line is reported with its number, the others are answered, and the exit code is 1', () => {
  expect(recreo(['--lang=en', 'connect4', 'move', '--level', 'medio'], { input: '121212\r\n19\r\n12121\r\n' })).toEqual(
    {
      status: 1,
      stdout: '121212 1\n12121 1\n',
      stderr: expect.stringMatching(/^Line 2: .*“9”.*\n$/),
    },
  );
});

test('review answers each game with a line of JSON, and names what is wrong with one that cannot be played', () => {
  const input = '4141414\r\n41414144\n1111111\n-\n';
  const { status, stdout, stderr } = recreo(['--lang=en', 'connect4', 'review'], { input });
  const [game, empty] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(game.moves.map(({ column }) => column).join('')).toBe('4141414');
  expect(game.moves.slice(5)).toEqual([
    { column: 1, grade: 'blunder', idea: 'missed-block', better: 4, proven: true },
    { column: 4, grade: 'best', idea: null, better: null, proven: true },
  ]);
  expect([status, empty]).toEqual([1, { moves: [], accuracy: [null, null] }]);
  expect(stderr).toMatch(/^Line 2: The game ends with move 7.*\nLine 3: Move 7 .* already full\.\n$/);
});

test('check prints one JSON object, or a message that names the file', () => {
  const file = join(temporaryFolder(), 'game.jgo');
  writeFileSync(file, ['X---------', ...Array(9).fill('----------'), '99', '2'].join('\n'));
  expect(JSON.parse(inEnglish('check', file).stdout)).toEqual({
    kind: 'connect4',
    data: expect.any(Object),
    warnings: [],
  });
  writeFileSync(file, ['----------', 'X---------', ...Array(8).fill('----------'), '99', '2'].join('\n'));
  expect(inEnglish('check', file)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('game.jgo, line 2'),
  });
});

test.each([
  [['--game', 'chess'], 'There is no game “chess”'],
  [['--game', 'connect4', '--size', '3x3'], '“3x3” is not a valid size'],
  [['--game', 'rullo', '--room'], 'Rullo is played alone'],
  [['--game', 'oca', '--market'], '--market goes with --game granjeros'],
  [['--game', 'oca', '--range', '2-4'], '--range goes with --game rullo'],
  [['--level', 'medio'], 'go with --game'],
  [['chek'], '“chek” is neither a file nor a command'],
  [['--nothing'], 'There is no option --nothing.'],
  [['check'], 'The argument file is missing.'],
  [['connect4', 'move'], '--level'],
])('recreo %j says what is wrong, opens no window, and exits 1', (args, message) => {
  expect(inEnglish(...args)).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
});

test('help is in the language asked for', () => {
  expect(recreo(['--lang', 'es', '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Uso: recreo[^]*Subcomandos:/),
  });
  expect(recreo(['--lang', 'es', 'connect4', '--help']).stdout).toContain('muestra la ayuda de un subcomando');
  expect(recreo(['--lang', 'es', 'connect4', 'help', 'move']).stdout).toContain('(por defecto: "7x6")');
  expect(recreo(['--lang', 'fr']).status).toBe(1);
});

const codes = '\u001b[2J\u009b1m';
const speltCodes = '\\u001b[2J\\u009b1m';
const control = /(?!\n)\p{Cc}/u;

test.each([
  ['a player', ['granjeros', '--players', `Ana${codes},Luis`]],
  ['a game', ['--game', codes]],
  ['an unknown flag', [`--${codes}`]],
  ['a missing file', ['check', codes]],
])('escape codes in the name of %s are shown, and never reach the terminal', (_what, args) => {
  const { stdout, stderr } = inEnglish(...args);
  expect(stdout + stderr).toContain(speltCodes);
  expect(stdout + stderr).not.toMatch(control);
});

test('a save keeps a name whole, and its escape codes reach the terminal neither as text nor in JSON', () => {
  const home = temporaryFolder();
  recreo(['granjeros', '--players', `Ana${codes},Luis${codes}`], { home });
  const saves = join(home, 'players', 'guest', 'saves');
  const save = join(saves, readdirSync(saves).filter((name) => name.endsWith('.recreo'))[0]);

  const text = recreo(['granjeros', '--resume', save]).stdout;
  expect(text).toContain(`Ana${speltCodes}`);
  const json = recreo(['granjeros', '--resume', save, '--json'], { input: 'fin\n' }).stdout;
  expect(JSON.parse(json).message).toContain(`Luis${codes}`);
  expect(text + json).not.toMatch(control);
});

test('Ctrl+C stops a search at once', async () => {
  const args = [join(assets, '..', 'cli.cjs'), 'connect4', 'solve', '--size', '9x7'];
  const solver = spawn(process.execPath, args, { env: { ...process.env, RECREO_HOME: temporaryFolder() } });
  onTestFinished(() => void solver.kill('SIGKILL'));
  // The first position is a win in one. The second, the empty board, would take days.
  solver.stdin.write('121212\n-\n');
  await once(solver.stdout, 'data');
  solver.kill('SIGINT');
  expect(await once(solver, 'exit')).toEqual([null, 'SIGINT']);
});

import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { Command } from 'commander';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openTestApp, temporaryFolder } from '#main/app/app.testing.ts';
import type { Terminal } from '#main/games/terminal.ts';
import { writeCnf } from '#shared/games/rullo/files/cnf.ts';
import { writeCode } from '#shared/games/rullo/files/code.ts';
import { locks, ones, small, smallOff, switches } from '#shared/games/rullo/puzzles.testing.ts';
import type { RulloOptions } from '#shared/games/rullo/schemas.ts';
import { fileOf } from '#shared/text/user-file.testing.ts';
import { translate } from '#shared/words/translate.ts';
import { files } from './files';
import { optionsFor } from './flags';
import { rulloService } from './service';

async function written(text: string, name = 'board.cnf', folder = temporaryFolder()): Promise<string> {
  await writeFile(join(folder, name), text);
  return join(folder, name);
}

async function openRullo() {
  const app = await openTestApp();
  const state = () => ({ ...app.connection.match.state, setup: app.connection.match.setup });
  const start = (changes: Partial<RulloOptions>) =>
    app.ask('match:start', {
      game: 'rullo',
      choices: { options: { ...optionsFor({}), ...changes }, seats: [{ kind: 'person' }] },
    });
  const open = async (text: string) => {
    app.picked.push(await written(text));
    await app.ask('app:open', {});
  };
  return { ...app, state, start, open };
}

describe('opening a file', () => {
  test('turns every option of the original game on, and no aids', async () => {
    const { open, state, notices } = await openRullo();
    await open(writeCnf(small, 7, 1));
    expect(state().setup).toMatchObject({
      puzzle: small,
      limit: 7,
      points: true,
      sums: true,
      solver: true,
      aids: false,
    });
    expect(notices()).toEqual([]);
  });

  test('notes several solutions, and warns of a limit that allows no win', async () => {
    const { open, snapshot } = await openRullo();
    await open(writeCnf(ones(8, 4), 10, 1));
    expect(snapshot().view).toMatchObject({ solutions: 'several', tooLow: { limit: 10, fewest: 32 } });
  });

  test.each([
    [{ ...ones(4, 0), targets: [4, 4, 0, 0, 3, 3, 1, 1] }, 'board.cnf holds a board with no solution.'],
    [{ ...ones(4, 0), targets: [1, 1, 1, 1, 1, 1, 1, 2] }, 'the row targets add up to 4, and the column targets to 5'],
    [ones(4, 4), 'solved already'],
  ])('refuses a board that cannot be played (%#)', async (puzzle, reason) => {
    await expect((await openRullo()).open(writeCnf(puzzle, 10, 1))).rejects.toThrow(reason);
  });

  test('is checked as the app would read it', async () => {
    const check = (text: string) => files.check([{ ...fileOf(text), beside: async () => null }]);
    expect((await check(writeCnf(small, 7, 1))).data).toMatchObject({
      board: { rowTargets: [5, 11, 17, 12] },
      solutions: 'one',
      fewestMoves: 5,
    });
    expect((await check('6\n12\n9\n3')).warnings).toMatchObject([{ key: 'limitTooLow' }]);
  });
});

describe('the default game', () => {
  test.each([
    [null, { source: 'easy' }, []],
    ['7\n3\n10\n1', { source: 'file', puzzle: { size: 7 }, limit: 10 }, []],
    ['9\n3\n10\n1', { source: 'easy' }, [expect.stringContaining('Rullo.cnf, line 1')]],
  ])('follows a data folder’s rullo.cnf of %j', async (text, setup, told) => {
    const { home, ask, state, notices } = await openRullo();
    await (text && written(text, 'Rullo.cnf', home));
    await ask('match:start', { game: 'rullo' });
    expect(state().setup).toMatchObject(setup);
    expect(notices()).toEqual(told);
    expect(await ask('rullo:hasDefault', {})).toBe(text !== null);
  });

  test('gives way to flags', () => {
    expect(optionsFor({ level: 'BASICO' }).source).toBe('basic');
    expect(optionsFor({ size: '7x7', level: '3' })).toMatchObject({ source: 'custom', custom: { size: 7, level: 3 } });
    expect(() => optionsFor({ size: '7x6' })).toThrow('badFlag');
  });

  test.each([{ level: 'hardest' }, { size: '5', level: 'easy' }])('names the presets in refusing %j', (flags) => {
    expect(() => optionsFor(flags)).toThrow('badLevel');
  });
});

test('the basic preset has no options, whatever was chosen', async () => {
  const { start, state } = await openRullo();
  await start({ source: 'basic', range: '1-19' });
  expect(state().setup).toMatchObject({
    limit: null,
    points: false,
    sums: false,
    solver: false,
    aids: false,
    range: '1-9',
  });
});

describe('other numbers', () => {
  test('are named on the box, and counted apart', async () => {
    const { start, state, act, ask } = await openRullo();
    await start({ source: 'easy', range: '2-4' });
    expect(new Set(state().setup.puzzle.values)).toEqual(new Set([2, 3, 4]));
    await act(...switches(...state().guide.flatMap((on, cell) => (on ? [] : [cell]))));
    const [{ id, name }] = (await ask('statistics:get', {})).find(({ game }) => game === 'rullo').categories;
    expect([id, translate(name, 'en')]).toEqual(['easy:2-4', 'Easy (2–4)']);
    expect((await ask('match:boxes', {})).find(({ game }) => game === 'rullo').says).toContain('2–4');
  });

  test('up to 19 are read from a file only under its title, as an export has it', async () => {
    const { start, open, state } = await openRullo();
    await start({ source: 'hard', range: '1-19' });
    const { puzzle } = state().setup;
    const text = writeCnf(puzzle, 50, 2);
    await expect(open(text.replace('Rullo 1-19\n', ''))).rejects.toThrow('from 1 to 9');
    await open(`Clase 3B\n${text.replace('Rullo 1-19', 'RULLO 1–19;;')}`);
    expect(state().setup).toMatchObject({ puzzle, source: 'file', range: '1-19', solutions: 'one' });
  });

  test('are asked for by --range, which is refused where it cannot be met', async () => {
    expect(optionsFor({ range: '1-19' })).toMatchObject({ source: 'easy', range: '1-19' });
    expect(optionsFor({ range: '2–4', size: '7' })).toMatchObject({ source: 'custom', range: '2-4' });
    expect(() => optionsFor({ range: '1-20' })).toThrow('badRange');
    expect(() => optionsFor({ range: '2-4', level: '1' })).toThrow('tooFewNumbers');
    expect(() => optionsFor({ range: '2-4', level: 'basic' })).toThrow('basicHasItsRange');
    const custom = { size: 5, off: 5, level: 1, limit: 9 } as const;
    await expect((await openRullo()).start({ source: 'custom', range: '2-4', custom })).rejects.toThrow('too few');
  });
});

test('choices that were stored before there were ranges and aids still hold', () => {
  const { range: _range, ...stored } = {
    ...optionsFor({ level: 'hard' }),
    extras: { limit: false, points: true, sums: true, solver: false },
  };
  expect(rulloService.options.parse(stored)).toEqual({
    ...stored,
    range: '1-9',
    extras: { ...stored.extras, aids: true },
  });
});

test('the puzzle of the day lasts from one local midnight to the next', async () => {
  const { start, state } = await openRullo();
  onTestFinished(() => void vi.useRealTimers());
  const at = async (time: string) => {
    vi.setSystemTime(new Date(time));
    await start({ source: 'daily' });
    return state().setup;
  };
  const morning = await at('2027-01-06T00:01');
  expect(morning.date).toBe('2027-01-06');
  expect(await at('2027-01-06T23:59')).toEqual(morning);
  expect((await at('2027-01-07T00:01')).puzzle).not.toEqual(morning.puzzle);
});

test('a puzzle comes in by its code, and goes out as a rullo.cnf', async () => {
  const { start, ask, picked, snapshot } = await openRullo();
  await start({ source: 'code', code: writeCode(small) });
  const path = join(temporaryFolder(), 'out.cnf');
  picked.push(path);
  await ask('rullo:export', { matchId: snapshot().matchId });
  expect(await readFile(path, 'utf8')).toBe(writeCnf(small, 11, 2));
});

test('help that needs a search is answered by the host, unless the player has moved on', async () => {
  const { open, act, state, connection } = await openRullo();
  await open(writeCnf(ones(4, 3), 20, 1));
  await act(...switches(0, 1), ...locks(0, 1));
  connection.match.act(connection, { type: 'hint' });
  await act(...locks(15));
  expect(state()).toMatchObject({ nudge: null, searching: null, assisted: false });
  await act({ type: 'hint' });
  await expect.poll(() => state().nudge?.topic).toBe('mistake');
});

describe('what a puzzle counts for', () => {
  const solve = [{ type: 'solve' }, ...smallOff.map(() => ({ type: 'step' }))];
  const win = switches(...smallOff);
  const counted = async ({ ask }) =>
    (await ask('statistics:get', {})).find(({ game }) => game === 'rullo').categories[0];
  async function playing(...actions) {
    const app = await openRullo();
    await app.open(writeCnf(small, 9, 1));
    await app.act(...actions);
    return app;
  }

  test('a first win with no help sets a best time, even if a lock was undone', async () => {
    const app = await playing(...locks(0));
    await app.ask('match:undo', app.position());
    await app.act(...win);
    expect(await counted(app)).toMatchObject({ id: 'size-4', bests: [{ of: 'time' }], counts: { assistedWins: 0 } });
  });

  test('undoing a switch is help', async () => {
    const app = await playing(...switches(0));
    await app.ask('match:undo', app.position());
    await app.act(...win);
    expect(await counted(app)).toMatchObject({ bests: [], counts: { assistedWins: 1 } });
  });

  test.each([
    ['to the end', solve],
    ['in part', solve.slice(0, -1)],
  ])('one that the solver showed %s is practice from then on, however it comes back', async (_how, shown) => {
    const app = await playing(...shown);
    await app.ask('match:restart', { matchId: app.snapshot().matchId });
    await app.act(...win);
    expect(app.snapshot()).toMatchObject({ kind: 'practice', results: [{ outcome: 'won' }] });
    await app.main.close();

    const later = await openTestApp(app.home);
    const options = { ...optionsFor({}), source: 'code', code: writeCode(small) };
    await later.ask('match:start', { game: 'rullo', choices: { options, seats: [{ kind: 'person' }] } });
    await later.act(...win);
    expect(await counted(later)).toMatchObject({ bests: [], counts: { outcomes: { won: 0 } } });

    await later.ask('players:register', { name: 'another', password: '' });
    await later.ask('match:restart', { matchId: later.snapshot().matchId });
    expect(later.snapshot().kind).toBe('normal');
  });

  test.each([
    ['won', win],
    ['had a hint on', [{ type: 'hint' }]],
  ])('winning one that the player %s before is a win with help', async (_how, before) => {
    const app = await playing(...before);
    await app.ask('match:restart', { matchId: app.snapshot().matchId });
    await app.act(...win);
    expect((await counted(app)).counts.assistedWins).toBe(1);
  });

  test('the solution is given only once the game is over, and makes the next try practice', async () => {
    const app = await playing(...switches(0));
    const { matchId } = app.snapshot();
    await expect(app.ask('rullo:solution', { matchId })).rejects.toThrow('once the game is over');
    await app.ask('match:resign', app.position());
    await app.ask('match:restart', { matchId });
    expect(app.snapshot().kind).toBe('normal');

    await app.ask('match:resume', { matchId });
    const on = await app.ask('rullo:solution', { matchId });
    expect(on.flatMap((lit, cell) => (lit ? [] : [cell]))).toEqual(smallOff);
    await app.ask('match:restart', { matchId });
    expect(app.snapshot().kind).toBe('practice');
  });
});

describe('recreo rullo', () => {
  async function run(...args: string[]): Promise<string> {
    const output = new PassThrough({ encoding: 'utf8' });
    const terminal: Pick<Terminal, 'words' | 'print' | 'output'> = {
      output,
      words: (message) => translate(message, 'en'),
      print: (line) => output.write(`${line}\n`),
    };
    const program = new Command();
    rulloService.addCommands?.(program, terminal as Terminal);
    await program.parseAsync(['rullo', ...args], { from: 'user' });
    return String(output.read());
  }
  const generate = (flags: string) => run('generate', ...flags.split(' '));

  test('generate prints different puzzles a blank line apart, the same for the same seed, and solve solves them', async () => {
    const flags = '--size 5 --off 7 --level 3 --seed 4 --count 3';
    const text = await generate(flags);
    expect(await generate(flags)).toBe(text);
    const puzzles = new Set(text.split('\n\n'));
    expect(puzzles.size).toBe(3);
    for (const puzzle of puzzles) {
      expect(await run('solve', await written(puzzle))).toMatch(/This is the only solution\.\nFewest moves: 7\.\n$/);
    }
  });

  test.each([
    '--size 9 --off 1 --level 1',
    '--size 4 --off 16 --level 1',
    '--size 4 --off 1 --level 0',
    '--size 4 --off 1 --level 1 --seed x',
  ])('generate refuses %s', (flags) => expect(generate(flags)).rejects.toThrow('badFlag'));

  test.each(['2-4', '1-19'])('generate --range %s prints what solve solves', async (range) => {
    const text = await generate(`--size 8 --off 20 --level 2 --seed 1 --range ${range}`);
    expect(text).not.toBe(await generate('--size 8 --off 20 --level 2 --seed 1'));
    expect(await run('solve', await written(text))).toMatch(/This is the only solution\.\nFewest moves: 20\.\n$/);
  });

  test('solve shows cells that are off as dots, and says when there are other solutions', async () => {
    expect(await run('solve', await written(writeCnf(small, 1, 1)))).toMatch(
      /^2 \. 3 \.\n6 4 \. 1\n5 3 \. 9\n\. 6 2 4\n/,
    );
    expect(await run('solve', await written(writeCnf(ones(4, 2), 1, 1)))).toContain('more than one solution');
    await expect(run('solve', await written('4\n3\n9\n1'))).rejects.toThrow('noBoard');
  });
});

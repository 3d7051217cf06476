import { Command } from 'commander';
import { describe, expect, test } from 'vitest';
import { assets } from '#main/app/app.testing.ts';
import type { ServiceContext } from '#main/games/context.ts';
import type { Terminal } from '#main/games/terminal.ts';
import { jgoFile } from '#shared/games/connect4/jgo.testing.ts';
import { fileOf } from '#shared/text/user-file.testing.ts';
import { translate } from '#shared/words/translate.ts';
import { files } from './files';
import { connect4Service } from './service';

describe('a quick start', () => {
  test('is 7×6 against medio, with the person first', () => {
    expect(connect4Service.quickStart({})).toEqual({
      options: { columns: 7, rows: 6, first: 0 },
      seats: [{ kind: 'person' }, { kind: 'computer', level: 'medio' }],
    });
  });

  test('takes a size as columns by rows, and a level in any letter case', () => {
    const { options, seats } = connect4Service.quickStart({ size: '12X4', level: 'Avanzado' });
    expect([options.columns, options.rows, seats[1]]).toEqual([12, 4, { kind: 'computer', level: 'avanzado' }]);
  });

  test.each(['3x6', '7x13', '7', 'big'])('refuses the size %s', (size) => {
    expect(() => connect4Service.quickStart({ size })).toThrow('badSize');
  });
});

describe('a save of the console game', () => {
  const file = { ...jgoFile(['XO'], '98\n1\n'), beside: async () => null };

  test('is claimed by its name, or else by its looks', () => {
    const candidates = [fileOf('', 'A.EJGO'), { ...file, name: 'a.txt' }, fileOf('maíz,3')];
    expect(candidates.map(files.claim)).toEqual([2, 1, 0]);
  });

  test('opens for two people, with the set-up that a check shows', async () => {
    const { data } = await files.open([file], {} as ServiceContext);
    expect(data.seats).toEqual([{ kind: 'person' }, { kind: 'person' }]);
    expect(connect4Service.game.schemas.setup.parse(data.setup)).toEqual(data.setup);
    expect(await files.check([file])).toEqual({ kind: 'connect4', data: data.setup, warnings: [] });
  });

  test('is refused together with another', async () => {
    await expect(files.check([file, file])).rejects.toThrow('oneFile');
  });
});

async function run(subcommand: string, flags: string, lines: string[]): Promise<string[]> {
  const answers: string[] = [];
  const terminal: Pick<Terminal, 'words' | 'answerLines' | 'folders'> = {
    folders: { home: '', assets },
    words: (message) => translate(message, 'en'),
    async answerLines(answer, options) {
      answers.push(...(await Promise.all(lines.filter((line) => options?.blankToo || line !== '').map(answer))));
    },
  };
  const program = new Command();
  connect4Service.addCommands?.(program, terminal as Terminal);
  await program.parseAsync(['connect4', subcommand, ...flags.split(' ').filter(Boolean)], { from: 'user' });
  return answers;
}

describe('recreo connect4 solve', () => {
  const solve = (flags: string, ...lines: string[]) => run('solve', flags, lines);

  test('answers each position with its score, and ignores what follows a space', async () => {
    expect(await solve('', '121212 0', '33445', '-')).toEqual(['121212 18', '33445 -18', '- 1']);
  });

  test('takes a blank line for the empty board, of any size', async () => {
    expect(await solve('--size 6x4', '')).toEqual([' -1']);
  });

  test('solves a board too large for 64 bits once the end is near', async () => {
    expect(await solve('--size 12x12', '99aa')).toEqual(['99aa 69']);
  });

  test('writes a question mark past the timeout, and goes on', async () => {
    expect(await solve('--no-book --timeout 0.01', '-', '121212')).toEqual(['- ?', '121212 18']);
  });

  test.each(['0', 'soon'])('refuses the timeout %s', async (seconds) => {
    await expect(solve(`--timeout ${seconds}`, '4')).rejects.toThrow('badTimeout');
  });
});

describe('recreo connect4 move', () => {
  const move = (flags: string, ...lines: string[]) => run('move', flags, lines);

  test('answers each position with a column in notation, and ignores what follows a space', async () => {
    expect(await move('--level medio --size 12x5', '121212', 'b1b1b 7')).toEqual(['121212 1', 'b1b1b b']);
  });

  test('takes a dash or a blank line for the empty board', async () => {
    expect(await move('--level maestro', '-', '')).toEqual(['- 4', ' 4']);
  });

  test.each([
    ['--level sabio', '4', 'badLevel'],
    ['--level medio --seed x', '4', 'badSeed'],
    ['--level medio', '48', 'notAColumn'],
    ['--level medio', '1212121', 'positionOver'],
  ])('refuses %s with the position %s', async (flags, line, key) => {
    await expect(move(flags, line)).rejects.toThrow(key);
  });
});

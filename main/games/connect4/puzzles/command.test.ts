import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { assets, temporaryFolder } from '#main/app/app.testing.ts';
import { puzzlesIn } from './list';

test('recreo connect4 puzzles prints a position, the first column from 1, a theme and a rating for each', () => {
  const env = { ...process.env, RECREO_HOME: temporaryFolder() };
  const args = [join(assets, '..', 'cli.cjs'), 'connect4', 'puzzles'];
  const lines = execFileSync(process.execPath, args, { env, encoding: 'utf8' }).trimEnd().split('\n');
  expect(lines.filter((line) => !/^[1-7]+ [1-7] [a-z]+(-[a-z]+)* \d+$/.test(line))).toEqual([]);
  expect(lines).toEqual(
    puzzlesIn(assets).map(({ id, line, theme, rating }) => `${id} ${line[0] + 1} ${theme} ${rating}`),
  );
});

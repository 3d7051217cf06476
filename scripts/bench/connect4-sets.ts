// Reads the public test sets, and times a solver on them. They are a folder for each size, such as 7x6, of files with a `position score` on each line.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export interface Scored {
  readonly moves: string;
  readonly score: number;
}

/** npm moves to the project's folder; a path is from where the person typed it. */
export function typedPath(...parts: string[]): string {
  return resolve(process.env.INIT_CWD ?? '.', ...parts);
}

export function readSet(path: string, count = Infinity): Scored[] {
  const lines = readFileSync(path, 'utf8').trim().split('\n').slice(0, count);
  return lines.map((line) => {
    const [moves = '', score] = line.trim().split(/\s+/);
    return { moves, score: Number(score) };
  });
}

export interface Timing {
  readonly wall: number;
  /** NaN where the shell does not tell. */
  readonly user: number;
  readonly wrong: number;
}

export function solveCommand(build: string, flags: string): string {
  return `"${process.execPath}" "${join(build, 'cli.cjs')}" connect4 solve ${flags}`;
}

/** The seconds of the whole process. A POSIX shell's `times` ends the output with what its children used. */
export function time(command: string, set: readonly Scored[]): Timing {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.platform === 'win32' ? command : `${command}; times`, {
    shell: true,
    cwd: typedPath(),
    input: set.map(({ moves }) => `${moves}\n`).join(''),
    encoding: 'utf8',
  });
  const wall = (performance.now() - start) / 1000;
  const lines = stdout.trim().split('\n');
  const [, minutes, seconds] = /^(\d+)m([\d.]+)s/.exec(lines.at(-1) ?? '') ?? [];
  const wrong = set.filter(({ score }, index) => Number(lines[index]?.trim().split(/\s+/)[1]) !== score).length;
  if (wrong > 0) {
    console.error(stderr);
  }
  return { wall, user: 60 * Number(minutes) + Number(seconds), wrong };
}

import { join } from 'node:path';
import type { TestApp } from './app.testing';

export const person = { kind: 'person' } as const;
export const computer = (level = 'medio') => ({ kind: 'computer', level }) as const;

/** The frame's tests play Conecta 4, the shortest game. Gives the new match's id. */
export async function begin(app: TestApp, seats = [person, person], size = { columns: 7, rows: 6 }): Promise<string> {
  await app.ask('match:start', { game: 'connect4', choices: { options: { ...size, first: 0 }, seats } });
  return app.snapshot().matchId;
}

export function drop(app: TestApp, columns: string): Promise<void> {
  return app.act(...[...columns].map((column) => ({ type: 'drop', column: Number(column) - 1 })));
}

/** A game between two people that the first wins. */
export async function win(app: TestApp, seats = [person, person]): Promise<string> {
  const id = await begin(app, seats);
  await drop(app, '1212121');
  return id;
}

export async function totals(app: TestApp) {
  return (await app.ask('statistics:get', {})).find(({ game }) => game === 'connect4').total;
}

export async function listed(app: TestApp) {
  return (await app.ask('library:list', { offset: 0, limit: 100 })).items;
}

export const savePath = (app: TestApp, id: string, owner = app.main.owner) =>
  join(app.home, 'players', owner, 'saves', `${id}.recreo`);

import type { GameBox, GameFront } from '#renderer/match/game-ui.ts';
import { boxes } from './registry';

export interface LoadedGame {
  readonly box: GameBox;
  readonly front: GameFront;
}

export function boxOf(game: string): GameBox {
  const box = boxes.find(({ id }) => id === game);
  if (!box) {
    throw new Error(`The page has no game called ${game}`);
  }
  return box;
}

export async function loadGame(game: string): Promise<LoadedGame> {
  const box = boxOf(game);
  return { box, front: await box.load() };
}

import { join } from 'node:path';
import type { ServiceContext } from '#main/games/context.ts';
import { documentsOf } from '#main/storage/documents-of.ts';
import { playerFolder } from '#main/storage/folders.ts';
import { writeCode } from '#shared/games/rullo/files/code.ts';
import type { Puzzle } from '#shared/games/rullo/rules/puzzle.ts';
import * as z from '#shared/zod.ts';

/** `shown`: the computer revealed the solution. `met`: the player has solved the puzzle, or had help with it. */
const knowledge = z.enum(['met', 'shown']);
export type Knowledge = z.infer<typeof knowledge>;

const mostPuzzles = 2000;

/** The puzzles that a player knows, by code, oldest first. */
const open = documentsOf<[string, Knowledge][]>({
  format: 'recreo-rullo-known',
  version: 1,
  schema: z.array(z.tuple([z.string(), knowledge])),
  empty: [],
});

const knownTo = ({ disk, folders, owner }: ServiceContext) =>
  open(disk, join(playerFolder(folders.home, owner), 'rullo-known.json'));

/** What the current player already knows of a puzzle from any earlier game; undefined if nothing. */
export async function knowledgeOf(puzzle: Puzzle, context: ServiceContext): Promise<Knowledge | undefined> {
  return new Map((await knownTo(context)).value).get(writeCode(puzzle));
}

export async function noteKnown(puzzle: Puzzle, learnt: Knowledge, context: ServiceContext): Promise<void> {
  const document = await knownTo(context);
  const known = new Map(document.value);
  const code = writeCode(puzzle);
  if (known.get(code) !== learnt && known.get(code) !== 'shown') {
    await document.set([...known.set(code, learnt)].slice(-mostPuzzles));
  }
}

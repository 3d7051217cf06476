import { join } from 'node:path';
import type { ServiceContext } from '#main/games/context.ts';
import { documentsOf } from '#main/storage/documents-of.ts';
import { playerFolder } from '#main/storage/folders.ts';
import { mixSeed } from '#shared/chance.ts';
import { limits } from '#shared/games/oca/schemas.ts';
import type { Question } from '#shared/games/oca/types.ts';
import { fold } from '#shared/text/fold.ts';
import * as z from '#shared/zod.ts';

/** Hashes of the questions that a player has seen, oldest first. */
const open = documentsOf<number[]>({ format: 'recreo-oca-seen', version: 1, schema: z.array(z.int()), empty: [] });

const seenBy = ({ disk, folders, owner }: ServiceContext) =>
  open(disk, join(playerFolder(folders.home, owner), 'oca-seen.json'));

/** Hashes the text, so a question stays seen in the mixed theme, or in a pack edited and imported again. */
const hashOf = ({ text }: Question) => mixSeed(fold(text));

/** The indexes of those of these questions that the player has seen, oldest first. */
export async function seenAmong(questions: readonly Question[], context: ServiceContext): Promise<number[]> {
  const indexes = new Map(questions.map((question, index) => [hashOf(question), index]));
  return (await seenBy(context)).value.flatMap((hash) => indexes.get(hash) ?? []);
}

export async function noteSeen(question: Question, context: ServiceContext): Promise<void> {
  const seen = await seenBy(context);
  const hash = hashOf(question);
  await seen.set([...seen.value.filter((other) => other !== hash), hash].slice(-limits.questions));
}

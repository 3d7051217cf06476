import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { ServiceContext } from '#main/games/context.ts';
import { documentsOf } from '#main/storage/documents-of.ts';
import { idSchema } from '#shared/contract/snapshot.ts';
import type { ImportPreview } from '#shared/games/oca/channels.ts';
import { say as sayGame } from '#shared/games/oca/messages.ts';
import { limits, packNameSchema, questionsSchema, themes } from '#shared/games/oca/schemas.ts';
import type { OcaSetup, Pack } from '#shared/games/oca/types.ts';
import { Refused } from '#shared/result.ts';
import type { Value } from '#shared/words/message.ts';
import * as z from '#shared/zod.ts';
import { say } from './messages';
import { readTheme } from './themes';

const storedSchema = z
  .object({
    id: idSchema,
    name: packNameSchema,
    file: z.string().optional(),
    questions: questionsSchema,
    forgiving: z.boolean().optional(),
  })
  // Version 1 had no `forgiving`. Its text pairs must stay forgiving: they are the packs with no options or difficulty.
  .transform(({ forgiving, ...pack }) => ({
    ...pack,
    forgiving: forgiving ?? pack.questions.every(({ wrong, difficulty }) => wrong.length === 0 && difficulty === null),
  }));
type StoredPack = Pack & { readonly id: string };

const open = documentsOf<StoredPack[]>({
  format: 'recreo-oca-packs',
  version: 2,
  schema: z.array(storedSchema),
  empty: [],
});

/** One library for everyone who plays here, so that a class can play what its teacher imported. */
const libraryOf = ({ disk, folders }: ServiceContext) => open(disk, join(folders.home, 'oca-packs.json'));

async function updateLibrary(
  context: ServiceContext,
  edit: (packs: StoredPack[]) => StoredPack[],
): Promise<StoredPack[]> {
  const library = await libraryOf(context);
  if (library.locked) {
    throw new Refused(library.locked);
  }
  const packs = edit(library.value);
  await library.set(packs);
  return packs;
}

function findPackOrRefuse(packs: readonly StoredPack[], test: (pack: StoredPack) => boolean): StoredPack {
  const pack = packs.find(test);
  if (!pack) {
    throw new Refused(say('noSuchPack'));
  }
  return pack;
}

function uniqueName(name: string, others: readonly StoredPack[]): string {
  let free = name;
  for (let copy = 2; others.some((other) => other.name === free); copy++) {
    free = `${name.slice(0, limits.packName - 6)} (${copy})`;
  }
  return free;
}

/** The themes, and then the players' own packs. */
export async function packIds(context: ServiceContext): Promise<string[]> {
  return [...themes, ...(await libraryOf(context)).value.map(({ id }) => id)];
}

/** Throws `Refused` for a pack that has been removed. */
export async function packTitle(id: string, context: ServiceContext): Promise<Value> {
  const theme = themes.find((known) => known === id);
  return theme ? sayGame(theme) : findPackOrRefuse((await libraryOf(context)).value, (pack) => pack.id === id).name;
}

export async function loadPack(
  id: string,
  context: ServiceContext,
): Promise<Pick<OcaSetup, 'source' | 'questions' | 'strict'>> {
  const { folders, language } = context;
  const theme = themes.find((known) => known === id);
  if (theme) {
    return { source: { theme, language }, questions: await readTheme(folders.assets, theme, language) };
  }
  const { name, questions, forgiving } = findPackOrRefuse((await libraryOf(context)).value, (pack) => pack.id === id);
  return { source: { name }, questions, strict: !forgiving };
}

/** The stored pack that this one could replace: the most similar with the same file name or questions. */
export async function packFromFile(
  { name, file, questions }: Pack,
  context: ServiceContext,
): Promise<ImportPreview['earlier']> {
  const texts = new Set(questions.map(({ text }) => text));
  const kept = (pack: Pack) => pack.questions.filter(({ text }) => texts.has(text)).length / pack.questions.length;
  const [earlier] = (await libraryOf(context)).value
    .filter(
      (pack) =>
        (pack.file === undefined ? pack.name === name : pack.file === file) ||
        isDeepStrictEqual(pack.questions, questions),
    )
    .toSorted((a, b) => kept(b) - kept(a));
  return earlier
    ? { id: earlier.id, name: earlier.name, forgiving: earlier.forgiving, alike: kept(earlier) >= 0.5 }
    : null;
}

/** Adds a pack to the library, and returns its id. */
export async function addPack(pack: Pack, context: ServiceContext): Promise<string> {
  const id = randomUUID();
  await updateLibrary(context, (packs) => [...packs, { id, ...pack, name: uniqueName(pack.name, packs) }]);
  return id;
}

/** For a file opened without a preview, perhaps daily: reuses a stored pack with the same questions, or adds one. */
export async function findOrAddPack(pack: Pack, context: ServiceContext): Promise<string> {
  const same = (await libraryOf(context)).value.find(({ questions }) => isDeepStrictEqual(questions, pack.questions));
  return same?.id ?? addPack(pack, context);
}

/** Changes a stored pack. If another pack has the name, a number is appended. */
export async function editPack(id: string, changes: Partial<Pack>, context: ServiceContext): Promise<void> {
  await updateLibrary(context, (packs) => {
    const edited = findPackOrRefuse(packs, (pack) => pack.id === id);
    const others = packs.filter((pack) => pack !== edited);
    return packs.with(packs.indexOf(edited), {
      ...edited,
      ...changes,
      name: uniqueName(changes.name ?? edited.name, others),
    });
  });
}

export async function removePack(id: string, context: ServiceContext): Promise<void> {
  await updateLibrary(context, (packs) =>
    packs.toSpliced(packs.indexOf(findPackOrRefuse(packs, (pack) => pack.id === id)), 1),
  );
}

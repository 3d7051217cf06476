import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { idSchema } from '../../../shared/game/snapshot';
import { limits, packNameSchema, questionsSchema, themes } from '../../../shared/games/oca/schemas';
import type { OcaSetup, Pack } from '../../../shared/games/oca/types';
import { Refused } from '../../../shared/result';
import * as z from '../../../shared/zod';
import type { HostContext } from '../../game-host';
import { documentsOf } from '../../storage/documents-of';
import { say } from './messages';
import { readTheme } from './themes';

const storedSchema = z.object({ id: idSchema, name: packNameSchema, questions: questionsSchema });
type StoredPack = z.infer<typeof storedSchema>;

const open = documentsOf<StoredPack[]>({
  format: 'recreo-oca-packs',
  version: 1,
  schema: z.array(storedSchema),
  empty: [],
});

/** One library for everyone who plays here, so that a class can play what its teacher imported. */
const libraryOf = ({ disk, folders }: HostContext) => open(disk, join(folders.home, 'oca-packs.json'));

async function change(context: HostContext, edit: (packs: StoredPack[]) => StoredPack[]): Promise<StoredPack[]> {
  const library = await libraryOf(context);
  if (library.locked) {
    throw new Refused(library.locked);
  }
  const packs = edit(library.value);
  await library.set(packs);
  return packs;
}

function found(packs: readonly StoredPack[], test: (pack: StoredPack) => boolean): StoredPack {
  const pack = packs.find(test);
  if (!pack) {
    throw new Refused(say('noSuchPack'));
  }
  return pack;
}

function freeName(name: string, others: readonly StoredPack[]): string {
  let free = name;
  for (let copy = 2; others.some((other) => other.name === free); copy++) {
    free = `${name.slice(0, limits.packName - 6)} (${copy})`;
  }
  return free;
}

/** The themes, and then the players' own packs. */
export async function packIds(context: HostContext): Promise<string[]> {
  return [...themes, ...(await libraryOf(context)).value.map(({ id }) => id)];
}

export async function loadPack(id: string, context: HostContext): Promise<Pick<OcaSetup, 'source' | 'questions'>> {
  const { folders, language } = context;
  const theme = themes.find((known) => known === id);
  if (theme) {
    return { source: { theme, language }, questions: await readTheme(folders.assets, theme, language) };
  }
  const { name, questions } = found((await libraryOf(context)).value, (pack) => pack.id === id);
  return { source: { name }, questions };
}

/** Copies a pack in and gives its id. The same questions are kept once, and no pack is ever overwritten. */
export async function addPack({ name, questions }: Pack, context: HostContext): Promise<string> {
  const isSame = (pack: StoredPack) => isDeepStrictEqual(pack.questions, questions);
  const after = await change(context, (packs) =>
    packs.some(isSame) ? packs : [...packs, { id: randomUUID(), name: freeName(name, packs), questions }],
  );
  return found(after, isSame).id;
}

export async function renamePack(id: string, name: string, context: HostContext): Promise<void> {
  await change(context, (packs) => {
    const renamed = found(packs, (pack) => pack.id === id);
    const others = packs.filter((pack) => pack !== renamed);
    return packs.with(packs.indexOf(renamed), { ...renamed, name: freeName(name, others) });
  });
}

export async function removePack(id: string, context: HostContext): Promise<void> {
  await change(context, (packs) => packs.toSpliced(packs.indexOf(found(packs, (pack) => pack.id === id)), 1));
}

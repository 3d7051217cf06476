import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { settled } from '#shared/games/oca/packs/settle.ts';
import { themes } from '#shared/games/oca/schemas.ts';
import type { Question, Theme } from '#shared/games/oca/types.ts';
import { range } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';
import { cleaned } from '#shared/text/decode.ts';
import type { Language } from '#shared/words/message.ts';

/** Ours are known to be CSV in UTF-8, so a game starts without loading what reads any other file. */
async function readOwnPack(assets: string, file: string): Promise<readonly Question[]> {
  const [text, { draftOf }, { delimitedSheet }, { readSheet }] = await Promise.all([
    readFile(join(assets, 'oca', file), 'utf8'),
    import('#shared/games/oca/packs/draft.ts'),
    import('#shared/games/oca/packs/formats/delimited.ts'),
    import('#shared/games/oca/packs/table/sheet.ts'),
  ]);
  return unwrap(settled(draftOf(file, readSheet(delimitedSheet(file, cleaned(text), {}), {})), {})).data;
}

/** The questions that ship with the app. The mix takes one from each theme in turn, so it is a mix in order too. */
export async function readTheme(assets: string, theme: Theme, language: Language): Promise<readonly Question[]> {
  if (theme !== 'mix') {
    return readOwnPack(assets, `${theme}.${language}.csv`);
  }
  const parts = await Promise.all(
    themes.filter((part) => part !== 'mix').map((part) => readTheme(assets, part, language)),
  );
  const longest = Math.max(...parts.map(({ length }) => length));
  return range(longest).flatMap((index) => parts.flatMap((questions) => questions[index] ?? []));
}

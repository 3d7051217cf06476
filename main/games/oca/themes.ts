import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { settled } from '#shared/games/oca/packs/settle.ts';
import { themes } from '#shared/games/oca/schemas.ts';
import type { Question, Theme } from '#shared/games/oca/types.ts';
import { range } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';
import { cleaned } from '#shared/text/decode.ts';
import type { Language } from '#shared/words/message.ts';

/** Bundled packs are always UTF-8 CSV, so this avoids loading the encoding detector and the other formats' readers. */
async function readOwnPack(assets: string, file: string): Promise<readonly Question[]> {
  const [text, { draftOf }, { delimitedSheet }, { readSheet }] = await Promise.all([
    readFile(join(assets, 'oca', file), 'utf8'),
    import('#shared/games/oca/packs/draft.ts'),
    import('#shared/games/oca/packs/formats/delimited.ts'),
    import('#shared/games/oca/packs/table/sheet.ts'),
  ]);
  return unwrap(settled(draftOf(file, readSheet(delimitedSheet(file, cleaned(text), {}), {})), {})).data;
}

/** A bundled theme's questions. `mix` interleaves the other themes, so that it is mixed even when played in order. */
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

// Large parts of a set-up, such as a pack of questions, are stored once for all the saves that use them, named by hash.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '#main/storage/durable.ts';
import { sparePath } from '#main/storage/recover.ts';
import type { Game } from '#shared/contract/game.ts';
import type { Header, StoredHeader } from './journal-format';

/** Anything shorter stays in the save. */
const leastLength = 4000;

export const hashOf = (json: string) => createHash('sha256').update(json).digest('hex');

function copiesOf(home: string, hash: string): string[] {
  const path = join(home, 'content', `${hash}.json`);
  return [path, sparePath(path)];
}

/** Null unless the file can be read and is what its name says. It is synchronous because parsing a journal is. */
function readChecked(path: string, hash: string): string | null {
  try {
    const json = readFileSync(path, 'utf8');
    return hashOf(json) === hash ? json : null;
  } catch {
    return null;
  }
}

/** The JSON with this hash, from the first of these data folders that has a sound copy; null if none does. */
export function readContent(homes: readonly string[], hash: string): string | null {
  const paths = homes.flatMap((home) => copiesOf(home, hash));
  return paths.reduce<string | null>((found, path) => found ?? readChecked(path, hash), null);
}

/** The header as a library stores it, and by hash the content that it leaves out. */
export function splitContent(header: Header, game: Game): { stored: StoredHeader; content: Map<string, string> } {
  const setup: Record<string, unknown> = Object(header.setup);
  const large = (game.content ?? [])
    .map((field) => ({ field, json: JSON.stringify(setup[field]) ?? '' }))
    .filter(({ json }) => json.length >= leastLength)
    .map((part) => ({ ...part, hash: hashOf(part.json) }));
  const hashes = Object.fromEntries(large.map(({ field, hash }) => [field, hash]));
  const rest = Object.fromEntries(Object.entries(setup).filter(([field]) => !Object.hasOwn(hashes, field)));
  return {
    stored: large.length > 0 ? { ...header, setup: rest, content: hashes } : header,
    content: new Map(large.map(({ hash, json }) => [hash, json])),
  };
}

/** The header with its whole set-up, from the first of these data folders that has each part; null if none does. */
export function joinContent({ content, ...header }: StoredHeader, homes: readonly string[]): Header | null {
  let { setup } = header;
  for (const [field, hash] of Object.entries(content ?? {})) {
    const json = readContent(homes, hash);
    if (json === null) {
      return null;
    }
    setup = { ...Object(setup), [field]: JSON.parse(json) };
  }
  return { ...header, setup };
}

/** Writes each part and its spare, unless they are already there and sound. */
export async function writeContent(home: string, content: ReadonlyMap<string, string>): Promise<void> {
  for (const [hash, json] of content) {
    for (const path of copiesOf(home, hash).filter((copy) => readChecked(copy, hash) === null)) {
      await writeWhole(path, json);
    }
  }
}

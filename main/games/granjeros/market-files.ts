import { extname, join } from 'node:path';
import { readUserFile, type OpenedFile } from '#main/files/user-files.ts';
import { kindByLooks, kindByName, type FileKind } from '#shared/games/granjeros/files/kind.ts';
import { readMarket } from '#shared/games/granjeros/files/market.ts';
import { say } from '#shared/games/granjeros/messages.ts';
import type { Market } from '#shared/games/granjeros/types.ts';
import { Refused, unwrap } from '#shared/result.ts';
import type { Reading, UserFile } from '#shared/text/user-file.ts';

/** The crops file and the destinations file. At least one is not null. */
export type FilePair = Readonly<Record<FileKind, OpenedFile | null>>;

const stems = { crops: 'cultivos', destinations: 'destinos' } as const;

export const extensions = ['txt', 'csv', 'tsv'];

export function ourFile(assets: string, kind: FileKind): Promise<OpenedFile> {
  return readUserFile(join(assets, 'granjeros', `${stems[kind]}.txt`));
}

export async function ourMarket(assets: string): Promise<Market> {
  return unwrap(readMarket(await ourFile(assets, 'crops'), await ourFile(assets, 'destinations'))).data;
}

function kindOf(file: UserFile): FileKind | null {
  return kindByLooks(file) ?? kindByName(file.name);
}

/** Tells one or two files apart. Two are crops and then destinations, unless both look the other way round. */
export function sortFiles([first, second, ...more]: readonly OpenedFile[]): FilePair {
  if (!first || more.length > 0) {
    throw new Refused(say('twoFiles'));
  }
  const isDestinations = kindOf(first) === 'destinations';
  if (!second) {
    return isDestinations ? { crops: null, destinations: first } : { crops: first, destinations: null };
  }
  return isDestinations && kindOf(second) === 'crops'
    ? { crops: second, destinations: first }
    : { crops: first, destinations: second };
}

/** `cultivos-2.txt` goes with `destinos-2.txt`, and failing that with plain `destinos.txt`. */
async function partnerOf(file: OpenedFile, kind: FileKind): Promise<OpenedFile | null> {
  const matchingName = file.name.replace(kind === 'crops' ? /destinos/i : /cultivos/i, stems[kind]);
  const endings = [extname(file.name), ...extensions.map((extension) => `.${extension}`)];
  for (const name of [matchingName, ...endings.map((ending) => stems[kind] + ending)]) {
    const found = await file.beside(name);
    if (found && found.path !== file.path) {
      return found;
    }
  }
  return null;
}

/** Fills in a missing file of the pair from the other's folder, if it is there. */
export async function withPartner({ crops, destinations }: FilePair): Promise<FilePair> {
  return {
    crops: crops ?? (destinations && (await partnerOf(destinations, 'crops'))),
    destinations: destinations ?? (crops && (await partnerOf(crops, 'destinations'))),
  };
}

/** With no destinations, crops sell at the local market. With no crops, the bundled ones are used. Throws `Refused`. */
export async function readPair({ crops, destinations }: FilePair, assets: string): Promise<Reading<Market>> {
  const { data, warnings } = unwrap(readMarket(crops ?? (await ourFile(assets, 'crops')), destinations));
  if (crops && destinations) {
    return { data, warnings };
  }
  const file = (crops ?? destinations)?.name ?? '';
  if (!crops && data.destinations.every(({ place }) => place === null)) {
    throw new Refused(say('noCropsBeside', { file }));
  }
  return { data, warnings: [say(crops ? 'noDestinationsBeside' : 'ourCropsInstead', { file }), ...warnings] };
}

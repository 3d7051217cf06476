import { rawOf, readUserFiles } from '#main/files/user-files.ts';
import type { Job, Jobs } from '#main/worker/job.ts';
import { itemAt } from '#shared/lists.ts';
import { Refused } from '#shared/result.ts';
import { decodeText, isZip } from '#shared/text/decode.ts';
import type { ReadChoices } from '#shared/text/read-choices.ts';
import type { RawFile, UserFile } from '#shared/text/user-file.ts';
import { say } from './messages';
import { serviceOf, type GameService } from './service';

export function gameFileExtensions(services: readonly GameService[]): string[] {
  return [...new Set(services.flatMap(({ files }) => files?.extensions ?? []))];
}

interface Claimed {
  readonly file: RawFile;
  readonly choices: ReadChoices;
}

const claimLength = 100_000;

/** The first part of a file, which is enough for a game to recognise its own. */
function startOf(file: UserFile): UserFile {
  const { name, bytes } = file;
  const text = isZip(file) ? null : file.text;
  const first = text?.lastIndexOf('\n', text.search(/[^\s,;]/)) ?? 0;
  return { name, bytes: bytes.subarray(0, claimLength), text: text?.slice(first + 1, first + claimLength) ?? null };
}

/** The id of the game that is surest of a file. Throws `Refused` if none knows it. */
async function surestGame(services: readonly GameService[], { file: raw, choices }: Claimed): Promise<string> {
  const file = (await import('#shared/text/encoding.ts')).withText(raw, choices.encoding);
  const start = startOf(file);
  const claims = await Promise.all(services.map(({ files }) => files?.claim(start, choices) ?? 0));
  const surest = Math.max(...claims);
  if (surest > 0) {
    return itemAt(
      services,
      claims.findIndex((claim) => claim === surest),
    ).game.id;
  }
  // If the file is empty or not text, say so: that helps more than "unknown file".
  const text = decodeText(file);
  const extensions = gameFileExtensions(services).map((extension) => `.${extension}`);
  throw new Refused(text.ok ? say('unknownFile', { file: file.name, extensions }) : text.reason);
}

export function claimJob(services: readonly GameService[]): Job<Claimed, string> {
  return { name: 'files:claim', run: (claimed) => surestGame(services, claimed) };
}

/**
 * Reads the files, and finds the game that is surest of the first: in the worker, if there is a window to keep alive.
 * Throws `Refused` if none knows it.
 */
export async function claimFiles(
  services: readonly GameService[],
  paths: readonly string[],
  choices: ReadChoices,
  jobs?: Jobs,
) {
  const files = await readUserFiles(paths, choices.encoding);
  const claimed = { file: rawOf(itemAt(files, 0)), choices };
  const id = await (jobs ? jobs.run(claimJob(services), claimed) : surestGame(services, claimed));
  const { game, files: reader } = serviceOf(services, id);
  if (!reader) {
    throw new Error(`${id} claimed a file, and reads none`);
  }
  return { game, reader, files };
}

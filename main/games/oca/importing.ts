import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { ServiceContext } from '#main/games/context.ts';
import type { HandlerContext } from '#main/games/service.ts';
import type { Disk } from '#main/storage/disk.ts';
import type { ImportPreview, ImportRequest } from '#shared/games/oca/channels.ts';
import { oca } from '#shared/games/oca/game.ts';
import type { Draft } from '#shared/games/oca/packs/draft-schema.ts';
import { packNameOf } from '#shared/games/oca/packs/file-names.ts';
import { settled } from '#shared/games/oca/packs/settle.ts';
import type { Pack } from '#shared/games/oca/types.ts';
import { Refused, unwrap } from '#shared/result.ts';
import { isZip } from '#shared/text/decode.ts';
import type { ReadChoices } from '#shared/text/read-choices.ts';
import { translate } from '#shared/words/translate.ts';
import { say } from './messages';
import { readJob } from './pack-jobs';
import { addPack, editPack, packFromFile } from './pack-library';
import { defaultOptions, prepare } from './prepare';
import type { PackFiles } from './read-pack';

/** Pack files, and the draft that they give when read with `choices`. */
interface ReadFiles {
  readonly files: PackFiles;
  readonly choices: ReadChoices;
  readonly draft: Draft;
}

interface Pending {
  readonly id: string;
  /** The preview sends the answers to the page, so only the player who opened the file may see it. */
  readonly owner: string;
  last: ReadFiles;
}

/** The import that each app is previewing. It keeps the files' bytes, so what is imported is what was previewed. */
const pending = new WeakMap<Disk, Pending>();

/** Reads in the worker. Throws `Refused` if nothing can be made of the files. */
export async function readFiles(files: PackFiles, choices: ReadChoices, { jobs }: ServiceContext): Promise<ReadFiles> {
  return { files, choices, draft: await jobs.run(readJob, { files, choices }) };
}

/**
 * The questions in text from the clipboard, such as a spreadsheet's rows or a list from Word. If the draft has a doubt,
 * one of its readings' `choices` settles it. Throws `Refused` if nothing can be made of the text.
 */
export async function readPasted(text: string, context: ServiceContext, choices: ReadChoices = {}): Promise<Draft> {
  const file = { name: translate(say('pastedText'), context.language), bytes: new TextEncoder().encode(text) };
  const { draft } = await readFiles({ file, second: null, beside: null, pasted: true }, choices, context);
  return draft;
}

/** Keeps files for a preview, in place of any earlier ones, and gives the id by which the page asks for it. */
export function beginImport(first: ReadFiles, { disk, owner }: ServiceContext): string {
  const id = randomUUID();
  pending.set(disk, { id, owner, last: first });
  return id;
}

export function endImport(id: string, { disk }: ServiceContext): void {
  if (pending.get(disk)?.id === id) {
    pending.delete(disk);
  }
}

async function readingOf(id: string, choices: ReadChoices, context: ServiceContext): Promise<ReadFiles> {
  const found = pending.get(context.disk);
  if (found?.id !== id || found.owner !== context.owner) {
    throw new Refused(say('noSuchImport'));
  }
  const { last } = found;
  const reading = isDeepStrictEqual(choices, last.choices) ? last : await readFiles(last.files, choices, context);
  found.last = reading;
  return reading;
}

/** The pack that a draft gives by default. Only a pair of question and answer files is forgiving by default. */
export function packOf({ file, format, questions }: Draft): Pack {
  return { name: packNameOf(file), file, questions, forgiving: format === 'pair' };
}

export async function previewImport(id: string, choices: ReadChoices, context: ServiceContext): Promise<ImportPreview> {
  const { files, draft } = await readingOf(id, choices, context);
  const { name, forgiving } = packOf(draft);
  return { draft, name, forgiving, isText: !isZip(files.file), earlier: await packFromFile(packOf(draft), context) };
}

/** The set-up and seats for a solo game on a library pack: multiple choice if the pack has wrong options. */
export async function soloGameOn(pack: string, { questions }: Pack, context: ServiceContext) {
  const answering = questions.some(({ wrong }) => wrong.length > 0) ? 'choice' : 'typed';
  const { data: setup } = await prepare({ ...defaultOptions, pack, answering }, context);
  return { setup, seats: [{ kind: 'person' as const }] };
}

/** Stores the previewed pack and returns its id. Faulty rows are skipped, since the preview listed them. */
export async function finishImport(request: ImportRequest, context: HandlerContext): Promise<string> {
  const { id, choices, name, forgiving, replace, play } = request;
  const { draft } = await readingOf(id, choices, context);
  unwrap(settled(draft, { skipFaulty: true }));
  const pack = { ...packOf(draft), name, forgiving };
  const stored =
    replace === null ? await addPack(pack, context) : await editPack(replace, pack, context).then(() => replace);
  if (play) {
    const { setup, seats } = await soloGameOn(stored, pack, context);
    await context.start(oca, setup, seats);
  }
  endImport(id, context);
  return stored;
}

import { Refused } from '#shared/result.ts';
import { say } from '#shared/text/messages.ts';
import type { Worksheet } from '#shared/text/table.ts';
import type { RawFile } from '#shared/text/user-file.ts';
import type { WordDocument } from './docx';
import { Zip } from './zip';

export type OfficeFile = { readonly sheets: readonly Worksheet[] } | WordDocument;

/** Each kind's library is loaded only for a file of that kind. */
async function readParts(file: RawFile, locale: string): Promise<OfficeFile | null> {
  const zip = await Zip.open(file);
  const parts = await zip.parts();
  if (parts.has('xl/workbook.xml')) {
    return { sheets: await (await import('./xlsx')).readXlsx(zip, parts, locale) };
  }
  if (parts.has('word/document.xml')) {
    return (await import('./docx')).readDocx(parts, zip.paths(/(?:^|\/)media\//));
  }
  const content = parts.get('content.xml');
  const sheets = content === undefined ? null : (await import('./ods')).readOds(content);
  return sheets && { sheets };
}

/** An .xlsx, .ods or .docx, known by what is in it and not by its name. Throws `Refused`. */
export async function readOfficeFile(file: RawFile, locale: string): Promise<OfficeFile> {
  const read = await readParts(file, locale).catch((error: unknown) => {
    throw error instanceof Refused ? error : new Refused(say('fileDamaged', { file: file.name }));
  });
  if (!read) {
    throw new Refused(say('fileOtherOffice', { file: file.name }));
  }
  return read;
}

import { Refused, unwrap } from '#shared/result.ts';
import { decodeText, linesOf, maxBytesOf, maxTextBytes, tooLarge } from '#shared/text/decode.ts';
import type { ReadChoices } from '#shared/text/read-choices.ts';
import type { UserFile } from '#shared/text/user-file.ts';
import type { Found } from './draft';
import { ankiSheet, delimitedSheet } from './formats/delimited';
import { readGift } from './formats/gift';
import { jsonSheet } from './formats/json';
import { readMoodleXml } from './formats/moodle-xml';
import { readTypedList } from './formats/typed-list';
import { formatOf } from './recognise';
import { readSheet } from './table/sheet';

/** The questions in one text file of any format. Throws `Refused` if it cannot be read at all. */
export function readText(file: UserFile, choices: ReadChoices): Found {
  const { name } = file;
  const text = unwrap(decodeText(file, maxBytesOf(name)));
  const recognised = formatOf(name, text);
  // Whoever names a separator has a table in mind.
  const format = choices.separator !== undefined && recognised !== 'anki' ? 'table' : recognised;
  if (format !== 'moodle' && format !== 'gift' && file.bytes.length > maxTextBytes) {
    throw new Refused(tooLarge(name));
  }
  switch (format) {
    case 'moodle':
      return readMoodleXml(name, text);
    case 'gift':
      return readGift(name, text);
    case 'list':
      return readTypedList({ file: name }, linesOf(text));
    case 'json':
      return readSheet(jsonSheet(name, text), choices);
    case 'anki':
      return readSheet(ankiSheet(name, text, choices), choices);
    case 'table':
      return readSheet(delimitedSheet(name, text, choices), choices);
  }
}

/** As `readText`. A spreadsheet puts tabs between the cells that it copies, so there a comma is only ever text. */
export function readClipboard(file: UserFile, choices: ReadChoices): Found {
  const text = unwrap(decodeText(file));
  const isCells = text.includes('\t') && formatOf(file.name, text) === 'table';
  return readText(file, isCells ? { separator: '\t', ...choices } : choices);
}

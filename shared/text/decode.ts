import { ok, refuse, type Result } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from './messages';
import type { FoundPicture } from './picture';
import type { RawFile, UserFile } from './user-file';

export interface Line {
  /** From 1, as an editor shows it. */
  readonly number: number;
  readonly text: string;
}

/** A line from a word processor. */
export interface StyledLine extends Line {
  /** Each character's style, as bits: 1 is bold, 2 highlighted, 4 underlined and 8 coloured. */
  readonly styles?: readonly number[];
  readonly isHeading?: boolean;
  readonly pictures?: readonly FoundPicture[];
}

export const megabyte = 1024 * 1024;
export const maxTextBytes = 5 * megabyte;

/** The size over which a file is refused. It is higher for the formats that may be mostly pictures. */
export function maxBytesOf(fileName: string): number {
  if (/\.recreo-pack$/i.test(fileName)) {
    return 200 * megabyte;
  }
  return /\.(?:xlsx|ods|docx|xml|gift)$/i.test(fileName) ? 50 * megabyte : maxTextBytes;
}

export function tooLarge(fileName: string, maxBytes = maxTextBytes): Message {
  return say('fileTooLarge', { file: fileName, megabytes: maxBytes / megabyte });
}

export function isZip({ bytes }: RawFile): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';
}

const oddSpaces = /[^\P{Zs} ]|[\u2028\u2029]/gu;
// Zero-width joiners are kept: emoji and some scripts need them.
const invisibles = /[^\P{Cc}\t\n\r]|[\u00ad\u200b\u200e\u200f\u2060\ufeff]/gu;
const colourCodes = /\p{Cc}\[[\d;]*m/gu;
const codeFences = /^```\w* *$/gm;
// A doubled CR is what a Windows program leaves when it writes CRLF in text mode.
const lineEnds = /\r\r?\n|\r/g;

/** In NFC, with plain spaces and line ends, and no invisible characters. */
export function cleaned(text: string): string {
  const visible = text.replace(colourCodes, '').replace(invisibles, '');
  return visible.replace(lineEnds, '\n').replace(oddSpaces, ' ').normalize('NFC');
}

function notText(file: RawFile): Message {
  const isSpreadsheet = /\.(?:xlsx?|ods|numbers)$/i.test(file.name) || (isZip(file) && /\.[ct]sv$/i.test(file.name));
  return say(isSpreadsheet ? 'fileIsSpreadsheet' : 'fileNotText', { file: file.name });
}

/** A file's `cleaned` text, which is never blank. */
export function decodeText(file: UserFile, maxBytes = maxTextBytes): Result<string> {
  if (file.bytes.length > maxBytes) {
    return refuse(isZip(file) ? notText(file) : tooLarge(file.name, maxBytes));
  }
  if (file.text === null || file.text.startsWith('{\\rtf')) {
    return refuse(notText(file));
  }
  const text = cleaned(file.text).replace(codeFences, '');
  return text.trim() === '' ? refuse(say('fileEmpty', { file: file.name })) : ok(text);
}

/** The lines that are not blank. Nothing is trimmed. */
export function linesOf(text: string): Line[] {
  return text.split('\n').flatMap((line, index) => (line.trim() === '' ? [] : { number: index + 1, text: line }));
}

export function decodeLines(file: UserFile): Result<Line[]> {
  const text = decodeText(file);
  return text.ok ? ok(linesOf(text.value)) : text;
}

/** A line of names and numbers without its comment: from `//` or ` # ` on, or all of it if it starts with `#`. */
export function withoutComment(text: string): string {
  return text.replace(/"[^"]*"|(?:\/\/|^\s*#|\s#\s).*/g, (match) => (match.startsWith('"') ? match : ''));
}

/** Whether a line among sentences looks like a comment. `#1 hit of 1985` and `# of legs on an ant?` do not. */
export function isProseComment(text: string): boolean {
  return /^\s*(?:\/\/|#+\s[^?¿]*$|#{2,}$)/.test(text);
}

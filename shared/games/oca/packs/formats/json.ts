import iconv from 'iconv-lite';
import { Refused } from '#shared/result.ts';
import { cleaned } from '#shared/text/decode.ts';
import { plainText } from '#shared/text/markup.ts';
import { rowOf } from '#shared/text/table.ts';
import { say } from '../../messages';
import { limits } from '../../schemas';
import type { Sheet } from '../table/sheet';

type Fields = Readonly<Record<string, unknown>>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const deepest = 4;

/** Finds the question objects, those with a field such as `question` or `pregunta`, nested up to `deepest` levels. */
function recordsIn(value: unknown, depth = 0): Fields[] {
  if (
    isFields(value) &&
    Object.keys(value).some((name) => /^(?:question|pregunta|enunciado)(?:_?text)?$/i.test(name))
  ) {
    return [value];
  }
  const inner = depth < deepest && typeof value === 'object' && value !== null ? Object.values(value) : [];
  return inner.flatMap((item) => recordsIn(item, depth + 1));
}

/** Open Trivia DB encodes its texts as HTML, Base64 or URL escapes. The `type` and `question` fields show which. */
function decoderOf(records: readonly Fields[], isTrivia: boolean): (text: string) => string {
  if (records.every(({ type }) => type === 'bXVsdGlwbGU=' || type === 'Ym9vbGVhbg==')) {
    return (text) => iconv.decode(iconv.encode(text, 'base64'), 'utf-8');
  }
  if (records.every(({ question }) => typeof question === 'string' && /^\S*%20\S*$/.test(question))) {
    return (text) => decodeURIComponent(text);
  }
  return (text) => (isTrivia ? plainText(text.replaceAll('<', '&lt;')) : text);
}

/** A record's cells, each with a heading and a unique id. A nested list or object gives one cell for each item. */
function cellsOf(record: Fields): { id: string; heading: string; value: unknown }[] {
  return Object.entries(record).flatMap(([name, value]) => {
    if (typeof value !== 'object' || value === null) {
      return { id: name, heading: name, value };
    }
    // A list's items are not numbered in their headings, since nothing says whether a key counts them from 0 or from 1.
    const headingOf = (key: string) => (Array.isArray(value) ? name.replace(/(?<=on)es$|s$/, '') : `${name} ${key}`);
    return Object.entries(value).map(([key, item]) => ({ id: `${name} ${key}`, heading: headingOf(key), value: item }));
  });
}

/** Open Trivia DB's JSON, or any other list of questions, as a table. Throws `Refused` if it is not JSON. */
export function jsonSheet(file: string, text: string): Sheet {
  try {
    const records = recordsIn(JSON.parse(text));
    const isTrivia = records.every((record) => 'incorrect_answers' in record);
    const decode = decoderOf(records, isTrivia);
    const cells = records.map(cellsOf);
    const headings = [...new Map(cells.flat().map(({ id, heading }) => [id, heading]))].slice(0, limits.columns);
    const rows = cells.flatMap((found, index) => {
      const values = new Map(found.map(({ id, value }) => [id, value]));
      const shown = (value: unknown) =>
        typeof value === 'string'
          ? cleaned(decode(value))
          : value === undefined || value === null
            ? ''
            : JSON.stringify(value);
      return (
        rowOf(
          index + 1,
          headings.map(([id]) => shown(values.get(id))),
        ) ?? []
      );
    });
    return {
      file,
      unit: 'item',
      format: 'json',
      rows,
      headings: headings.map(([, heading]) => heading),
      markup: isTrivia ? 'text' : undefined,
    };
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof URIError) {
      throw new Refused(say('badSyntax', { file, format: 'JSON', cause: error.message }));
    }
    throw error;
  }
}

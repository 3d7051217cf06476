import { itemAt, range, sum } from '#shared/lists.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import { atLine, unexpected } from '#shared/text/place.ts';
import type { Row } from '#shared/text/table.ts';
import type { UserFile } from '#shared/text/user-file.ts';
import { readWholeNumber } from '#shared/text/whole-number.ts';
import { say } from '../messages';
import { nameKey } from '../names';
import { limits } from '../setup';
import type { Crop } from '../types';
import { byHeader, hasNumber, isNumeric, isOneFieldALine, readName, readRows, splitHeader } from './rows';

const numbers = [
  { key: 'cost', what: 'COSTO', min: 0, header: /^cost/ },
  { key: 'growth', what: 'TIEMPO_DE_CRECIMIENTO', min: 1, header: /crecimiento|growth/ },
  { key: 'value', what: 'RENTABILIDAD', min: 0, header: /rentabilidad|value/ },
  { key: 'recovery', what: 'TIEMPO_DE_RECUPERACION', min: 0, header: /recuperacion|recovery/ },
  { key: 'thirst', what: 'CONSUMO_DE_AGUA', min: 0, header: /agua|water/ },
] as const;

const columns = [/^(nombre|cultivo|name|crop)/, ...numbers.map(({ header }) => header)];

/** One crop's fields, each with the line that it stands on. */
type Entry = readonly { readonly line: number; readonly text: string }[];

function entriesOf(rows: readonly Row[]): Entry[] {
  if (isOneFieldALine(rows)) {
    const cells = rows
      .slice(Math.max(0, rows.findIndex(hasNumber) - 1))
      .map(({ line, fields }) => ({ line, text: fields.join(' ').trim() }));
    const size = columns.length;
    return range(Math.ceil(cells.length / size)).map((index) => cells.slice(index * size, (index + 1) * size));
  }
  const { header, data } = splitHeader(rows);
  return (byHeader(header, data, columns) ?? data).map(({ line, fields }) => fields.map((text) => ({ line, text })));
}

function readCrop(file: string, entry: Entry, oneALine: boolean): Result<Crop> {
  const first = itemAt(entry, 0);
  const place = { file, line: first.line };
  // One field too many in the crop before would otherwise shift every later one.
  if (oneALine && isNumeric(first.text)) {
    return refuse(unexpected(place, first.text, say('cropName')));
  }
  if (entry.length !== columns.length) {
    return refuse(unexpected(place, entry.map(({ text }) => text).join(', '), say('cropLine')));
  }
  const name = readName(first.text, place, say('cropName'));
  if (!name.ok) {
    return name;
  }
  const crop = { name: name.value, cost: 0, growth: 0, value: 0, recovery: 0, thirst: 0 };
  for (const [index, { key, what, min }] of numbers.entries()) {
    const { line, text } = itemAt(entry, index + 1);
    const number = readWholeNumber(text, { file, line }, { what, min, max: limits.number });
    if (!number.ok) {
      return number;
    }
    crop[key] = number.value;
  }
  return ok(crop);
}

/** Whether the last row is a spreadsheet's totals, which would otherwise be read as the most profitable crop. */
function endsInTotals(crops: readonly Crop[]): boolean {
  const [above, last] = [crops.slice(0, -1), crops.at(-1)];
  return (
    last !== undefined &&
    /^(total(es|s)?|suma?)\b/.test(nameKey(last.name)) &&
    numbers.every(({ key }) => last[key] === sum(above.map((crop) => crop[key])))
  );
}

/** Reads `cultivos.txt`: a crop a line, or a field a line. There is at least one, and no two share a name. */
export function readCrops(file: UserFile): Result<Crop[]> {
  const rows = readRows(file, say('cropLine'));
  if (!rows.ok) {
    return rows;
  }
  const oneALine = isOneFieldALine(rows.value);
  const crops: Crop[] = [];
  const lines = new Map<string, number>();
  for (const entry of entriesOf(rows.value)) {
    const crop = readCrop(file.name, entry, oneALine);
    if (!crop.ok) {
      return crop;
    }
    const place = { file: file.name, line: itemAt(entry, 0).line };
    const earlier = lines.get(nameKey(crop.value.name));
    if (earlier !== undefined) {
      return refuse(atLine(place, say('duplicateCrop', { crop: crop.value.name, line: earlier })));
    }
    if (crops.length === limits.crops) {
      return refuse(atLine(place, say('tooMany', { most: say('crops', { count: limits.crops }) })));
    }
    lines.set(nameKey(crop.value.name), place.line);
    crops.push(crop.value);
  }
  return ok(endsInTotals(crops) ? crops.slice(0, -1) : crops);
}

import { itemAt } from '#shared/lists.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import { atLine, unexpected, type Place } from '#shared/text/place.ts';
import type { Row } from '#shared/text/table.ts';
import type { Reading, UserFile } from '#shared/text/user-file.ts';
import { readWholeNumber } from '#shared/text/whole-number.ts';
import { say } from '../messages';
import { nameKey } from '../names';
import { limits } from '../setup';
import { offersAlong, storeKey, type Leg, type Offer } from './routes';
import { byHeader, hasNumber, isNumeric, isOneFieldALine, readName, readRows, splitHeader } from './rows';

const kmPerCoin = 100;

const column = {
  origin: /^(origen|origin|desde|from)/,
  place: /^(nombre|destino|name|destination|lugar|place|hasta|to$)/,
  km: /\bkm\b|distanc/,
  price: /precio|price|^cost/,
  crop: /cultivo|crop/,
};

/** The possible sets of columns, longest first. A header matches the first set whose columns it all names. */
const forms = [
  [column.origin, column.place, column.km, column.price, column.crop],
  [column.origin, column.place, column.price, column.crop],
  [column.place, column.km, column.price, column.crop],
  [column.place, column.km, column.crop],
];

/** Regroups a file with one field a line into rows: a destination ends at the first name that follows a number. */
function groupFieldLines(rows: readonly Row[]): Row[] {
  const entries: { line: number; fields: string[] }[] = [];
  for (const { line, fields } of rows.slice(Math.max(0, rows.findIndex(hasNumber) - 1))) {
    const last = entries.at(-1);
    if (last && (last.fields.length === 1 || isNumeric(last.fields.at(-1) ?? ''))) {
      last.fields.push(...fields);
    } else {
      entries.push({ line, fields: [...fields] });
    }
  }
  return entries;
}

function dataOf(rows: readonly Row[]): Row[] {
  if (isOneFieldALine(rows)) {
    return groupFieldLines(rows);
  }
  const { header, data } = splitHeader(rows);
  // The assignment's own example has a header of four columns over lines of three.
  const fitsHeader = data.some(({ fields }) => fields.length === header?.fields.length);
  const named = fitsHeader ? forms.map((form) => byHeader(header, data, form)).find((found) => found) : null;
  return data.map((row, index) => (named && row.fields.length === header?.fields.length ? itemAt(named, index) : row));
}

function isLeg({ fields }: Row): boolean {
  return fields.length >= 4 && fields[1] !== '' && !isNumeric(itemAt(fields, 1));
}

interface Written {
  readonly place: string;
  readonly km: string | null;
  readonly price: string | null;
  readonly crop: string;
}

function readOffer(at: Place, written: Written): Result<Offer> {
  const number = (text: string | null, what: 'distance' | 'price') =>
    text === null ? ok(null) : readWholeNumber(text, at, { what: say(what), min: 0, max: limits.number });
  const place = readName(written.place, at, say('placeName'));
  if (!place.ok) {
    return place;
  }
  const km = number(written.km, 'distance');
  if (!km.ok) {
    return km;
  }
  const price = number(written.price, 'price');
  if (!price.ok) {
    return price;
  }
  const crop = readName(written.crop, at, say('cropName'));
  if (!crop.ok) {
    return crop;
  }
  const cost = price.value ?? Math.floor((km.value ?? 0) / kmPerCoin);
  return ok({ at, place: place.value, crop: crop.value, km: km.value, cost });
}

function readLegs(file: string, rows: readonly Row[]): Result<Reading<Offer[]>> {
  const legs: Leg[] = [];
  for (const row of rows) {
    const at = { file, line: row.line };
    if (!isLeg(row) || row.fields.length > 5) {
      return refuse(unexpected(at, row.fields.join(', '), say('routeLine')));
    }
    const [from = '', place = '', ...rest] = row.fields;
    const [crop = '', price = '', km = null] = rest.toReversed();
    const origin = readName(from, at, say('placeName'));
    if (!origin.ok) {
      return origin;
    }
    const offer = readOffer(at, { place, km, price, crop });
    if (!offer.ok) {
      return offer;
    }
    legs.push({ ...offer.value, origin: origin.value });
  }
  return ok(offersAlong(legs));
}

function readDirect(file: string, rows: readonly Row[]): Result<Reading<Offer[]>> {
  const offers: Offer[] = [];
  const priced: boolean[] = [];
  const allLegs = rows.every(isLeg);
  for (const { line, fields } of rows) {
    const at = { file, line };
    const [place = '', km = '', ...rest] = fields;
    if (allLegs) {
      return refuse(unexpected(at, km, say('kmOrOrigin')));
    }
    // With its name missing, a line of four fields would pass for one of three.
    if (rest.length < 1 || rest.length > 2 || isNumeric(place)) {
      return refuse(unexpected(at, fields.join(', '), say('destinationLine')));
    }
    const [crop = '', price = ''] = rest.toReversed();
    const offer = readOffer(at, { place, km, price: price || null, crop });
    if (!offer.ok) {
      return offer;
    }
    offers.push(offer.value);
    priced.push(price !== '');
  }
  const odd = offers[priced.indexOf(!priced[0])];
  return ok({ data: offers, warnings: odd ? [atLine(odd.at, say('mixedLines'))] : [] });
}

/** Reads `destinos.txt`, with prices, with distances alone, or as routes from the store. */
export function readDestinations(file: UserFile): Result<Reading<Offer[]>> {
  const table = readRows(file, say('destinationLine'));
  if (!table.ok) {
    return table;
  }
  const rows = dataOf(table.value);
  const extra = rows[limits.destinations];
  if (extra) {
    const most = say('destinations', { count: limits.destinations });
    return refuse(atLine({ file: file.name, line: extra.line }, say('tooMany', { most })));
  }
  const areRoutes = rows.some((row) => isLeg(row) && nameKey(itemAt(row.fields, 0)) === storeKey);
  return areRoutes ? readLegs(file.name, rows) : readDirect(file.name, rows);
}

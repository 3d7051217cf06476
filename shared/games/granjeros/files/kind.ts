import { fold } from '#shared/text/fold.ts';
import { readTable } from '#shared/text/table.ts';
import type { UserFile } from '#shared/text/user-file.ts';
import { hasNumber, isNumeric, isOneFieldALine, splitHeader } from './rows';

export type FileKind = 'crops' | 'destinations';

export function kindByName(name: string): FileKind | null {
  const crops = /cultivo|crops/.test(fold(name));
  const destinations = /destino|destinations/.test(fold(name));
  if (crops === destinations) {
    return null;
  }
  return crops ? 'crops' : 'destinations';
}

/** Guesses by the shape of most lines, so that a file with a mistake is still recognised, and the mistake reported. */
export function kindByLooks(file: UserFile): FileKind | null {
  const table = readTable(file);
  if (!table.ok) {
    return null;
  }
  const shapeOf = (fields: readonly string[]) => fields.map((field) => (isNumeric(field) ? '9' : 'a')).join('');
  if (isOneFieldALine(table.value)) {
    const shape = table.value.map((row) => (hasNumber(row) ? '9' : 'a')).join('');
    if (/^a+9{4,6}(a|$)/.test(shape)) {
      return 'crops';
    }
    return /^a+(9{1,2}aa)*9{1,2}a$/.test(shape) ? 'destinations' : null;
  }
  const { header, data } = splitHeader(table.value);
  const names = fold((header ?? table.value.at(-1))?.fields.join() ?? '');
  if (names.includes('rentabilidad') && names.includes(',') && !/destino/.test(names)) {
    return 'crops';
  }
  if (/destino|distancia/.test(names) && /,cultivo|cultivo,/.test(names)) {
    return 'destinations';
  }
  const most = (shape: RegExp) => data.filter(({ fields }) => shape.test(shapeOf(fields))).length * 2 >= data.length;
  if (most(/^(?=.{5,7}$)(?=.*a)(a*9){4,6}a*$/)) {
    return 'crops';
  }
  return most(/^a{1,2}9{1,2}a{1,2}$/) ? 'destinations' : null;
}

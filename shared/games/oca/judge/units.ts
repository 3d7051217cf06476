/** Each unit's symbol and then its other names, folded. A name's plural in -s or -es needs no entry. */
const names = [
  'mm, milimetro, millimetre, millimeter',
  'cm, centimetro, centimetre, centimeter',
  'dm, decimetro, decimetre, decimeter',
  'm, metro, metre, meter',
  'km, kilometro, kilometre, kilometer',
  'inch, pulgada',
  'ft, pie, foot, feet',
  'mile, milla',
  'ha, hectarea, hectare',
  'mg, miligramo, milligram',
  'g, gr, gramo, gram',
  'kg, kilo, kilogramo, kilogram',
  'tonelada, tonne, ton',
  'ml, mililitro, millilitre, milliliter',
  'cl, centilitro, centilitre, centiliter',
  'dl, decilitro, decilitre, deciliter',
  'l, litro, litre, liter',
  'ms, milisegundo, millisecond',
  's, seg, sec, segundo, second',
  'min, minuto, minute',
  'h, hr, hora, hour',
  'dia, day',
  'semana, week',
  'mes, month',
  'ano, anno, year',
  'siglo, century, centuries',
  '€, eur, euro',
  '$, dolar, dollar, peso',
  '£, libra, pound',
  'centimo, centavo, cent',
  '%',
  '°, grado, degree',
  '° c, grados celsius, grados centigrado, degrees celsius, degrees centigrade, celsius, centigrado',
  '° f, grados fahrenheit, degrees fahrenheit, fahrenheit',
  'kelvin, ° k, grados kelvin',
  'km / h, kmh, kph',
  'n, newton',
  'j, julio, joule',
  'w, vatio, watt',
  'v, voltio, volt',
  'hz, hercio, hertz',
  'cal, caloria, calorie',
  'kcal, kilocaloria, kilocalorie',
];

const symbols = new Map(
  names.flatMap((line) => {
    const [symbol = '', ...others] = line.split(', ');
    const plurals = [symbol, ...others].filter((name) => name.length > 2).flatMap((name) => [`${name}s`, `${name}es`]);
    return [symbol, ...others, ...plurals].map((name) => [name, symbol] as const);
  }),
);
// "2 julio" is a date, not two joules.
symbols.delete('julio');

const powers = [
  [2, /^(?:square (.+)|(.+?) (?:\^ )?(?:2|cuadrados?|squared))$/],
  [3, /^(?:cubic (.+)|(.+?) (?:\^ )?(?:3|cubicos?|cubed))$/],
] as const;

function simpleUnit(written: string): string | null {
  for (const [power, pattern] of powers) {
    const [, before, after] = pattern.exec(written) ?? [];
    const base = symbols.get(before ?? after ?? '');
    if (base !== undefined) {
      return `${base}^${power}`;
    }
  }
  return symbols.get(written) ?? null;
}

/** The symbol of a unit that is written as folded tokens with spaces between them; null if it is no unit. */
export function unitOf(written: string): string | null {
  const parts = written.split(/ (?:\/|por|per) /).map(simpleUnit);
  return parts.length > 2 || parts.includes(null) ? null : parts.join(' / ');
}

/** Plain degrees may be those of any scale. */
export function isSameUnit(one: string, other: string): boolean {
  return one === other || ([one, other].includes('°') && one.startsWith('°') && other.startsWith('°'));
}

import { describe, expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';
import { fileOf, reasonOf } from '#shared/text/user-file.testing.ts';
import { english } from '../farm.testing';
import { marketFrom } from '../farm.testing';
import { kindByLooks } from './kind';
import { readMarket } from './market';

const crops = 'Maní, 2, 3, 14, 1, 2\nCaña_de_azúcar, 4, 5, 31, 0, 1';
const destinations = 'Río Cuarto, 590, 3, Maní\nSalta, 1460, 9, Caña de azúcar';
const cropsHeader = 'NOMBRE, COSTO, TIEMPO_DE_CRECIMIENTO, RENTABILIDAD, TIEMPO_DE_RECUPERACION, CONSUMO_DE_AGUA';
const destinationsHeader = 'NOMBRE_DEL_DESTINO,DISTANCIA_EN_KM,PRECIO,CULTIVO';

function attempt(cropsText: string | Uint8Array, destinationsText: string | Uint8Array = destinations) {
  return readMarket(fileOf(cropsText, 'cultivos.txt'), fileOf(destinationsText, 'destinos.txt'));
}

function read(destinationsText: string) {
  const { data, warnings } = unwrap(attempt(crops, destinationsText));
  return { offers: data.destinations.map(Object.values), warnings: warnings.map(english) };
}

const clean = attempt(crops);

test('two clean files give their crops and destinations, with no warning', () => {
  expect(unwrap(clean)).toEqual({
    data: {
      crops: [
        { name: 'Maní', cost: 2, growth: 3, value: 14, recovery: 1, thirst: 2 },
        { name: 'Caña de azúcar', cost: 4, growth: 5, value: 31, recovery: 0, thirst: 1 },
      ],
      destinations: [
        { place: 'Río Cuarto', crop: 0, km: 590, cost: 3 },
        { place: 'Salta', crop: 1, km: 1460, cost: 9 },
      ],
    },
    warnings: [],
  });
});

describe('files read the same, and are known by their looks', () => {
  const codes = (text: string) => Array.from(text, (letter) => letter.charCodeAt(0));
  const reversed = (text: string) => text.replace(/.+/g, (line) => line.split(',').toReversed().join());
  const forms: Record<string, (text: string, header: string) => string | Uint8Array> = {
    'in Windows-1252 with CRLF': (text) => Uint8Array.from(codes(text.replaceAll('\n', '\r\n'))),
    'in UTF-16': (text) => new Uint8Array(Uint16Array.from(codes(`\ufeff${text}`)).buffer),
    'with semicolons and empty columns': (text) => text.replaceAll(',', ';').replace(/.+/g, ';$&;;'),
    'with tabs and quotes': (text) => text.replace(/[^,\n]+/g, '"$&"').replaceAll(',', '\t'),
    'under a title, a comment and a header': (text, header) => `Campaña 2024\n# notas\n\n${header}\n${text}\n\n`,
    'with their header repeated': (text, header) => text.replace(/^/gm, `${header}\n`),
    'with columns in the order of their header': (text, header) => reversed(`${header}\n${text}`),
    'with a column of notes': (text, header) => `${header},NOTAS\n${text.replace(/$/gm, ',ojo')}`,
    'with a field a line': (text) => text.replaceAll(', ', '\n'),
    'with a field a line, under a header': (text, header) => `${header}\n${text.replaceAll(', ', '\n')}`,
  };
  test.each(Object.entries(forms))('%s', (_name, saved) => {
    const pair = [saved(crops, cropsHeader), saved(destinations, destinationsHeader)] as const;
    expect(attempt(...pair)).toEqual(clean);
    expect(pair.map((content) => kindByLooks(fileOf(content)))).toEqual(['crops', 'destinations']);
  });
});

test.each(['¿Capital de Perú?;Lima\n¿Patas de una araña?;8', '5\n0\n10\n1 2 3 4 5', 'hola'])(
  '%j is not taken for either file',
  (text) => expect(kindByLooks(fileOf(text))).toBeNull(),
);

describe('destinations', () => {
  test('with no price, shipping costs km / 100 rounded down, also under a header of four columns', () => {
    expect(read(`${destinationsHeader}\nAzul, 299, MANI\nSalta, 99, CANA_DE_AZUCAR`)).toEqual({
      offers: [
        ['Azul', 0, 299, 2],
        ['Salta', 1, 99, 0],
      ],
      warnings: [],
    });
  });

  test('oddities play, each with a warning that names its line or crop', () => {
    expect(read('Azul, 300, 15, Maní\nTandil, 400, Maní\nSalta, 9, 1, Kiwi\nTANDIL, 400, 2, Maní')).toEqual({
      offers: [
        ['Azul', 0, 300, 15],
        ['Tandil', 0, 400, 2],
        [null, 1, null, 16],
      ],
      warnings: [
        expect.stringContaining('line 2: lines with and without a price are mixed'),
        expect.stringContaining('line 1: shipping Maní to Azul costs 15, more than'),
        expect.stringContaining('line 3: “Kiwi” is not among the crops'),
        expect.stringContaining('line 4: Tandil already takes Maní on line 2'),
        'Caña de azúcar has no destination: a local market pays 15, half its RENTABILIDAD.',
      ],
    });
  });

  test('routes cost the cheapest way from the store, one way, over that crop’s own lines', () => {
    const routes = [
      'Azul, Tandil, 100, 2, Maní',
      'Almacén, Tandil, 350, 9, Maní',
      'ALMACEN, Azul, 300, 1, Maní',
      'Tandil, Almacen, 350, 0, Maní',
      'Salta, Azul, 10, 0, Maní',
      'Azul, Salta, 10, 0, Caña de azúcar',
      'almacen, Jujuy, 7, Caña de azúcar',
    ];
    expect(read(routes.join('\n'))).toEqual({
      offers: [
        ['Tandil', 0, 400, 3],
        ['Azul', 0, 300, 1],
        ['Jujuy', 1, null, 7],
      ],
      warnings: [
        expect.stringContaining('line 5: Salta cannot be reached'),
        expect.stringContaining('line 6: Azul cannot be reached'),
      ],
    });
  });
});

describe('a mistake is refused with its file and line', () => {
  test.each([
    ['Ajo,-1,2,9,0,1', 'line 3: found “-1”, but expected a number from 0'],
    ['Ajo,1,0,9,0,1', 'line 3: found “0”, but expected a number from 1'],
    ['MANI,1,2,9,0,1', 'line 3: the crop “MANI” is a duplicate: it is already on line 1.'],
    ['Ajo,1,2,1.200,0,1', 'line 3: found “1.200”, but expected a whole number with no thousands separator'],
    ['Ajo,1,2,9,0', 'line 3: found “Ajo, 1, 2, 9, 0”, but expected six fields'],
    ['Ajo,1,2,1,200,0,1', 'line 3: found “Ajo, 1, 2, 1, 200, 0, 1”, but expected six fields'],
    [',1,2,9,0,1', 'line 3: found nothing, but expected a crop’s name'],
    [
      range(199)
        .map((number) => `C${number},1,1,1,1,1`)
        .join('\n'),
      'line 201: the file may hold at most 200 crops',
    ],
  ])('among the crops: %#', (line, reason) => {
    expect(reasonOf(attempt(`${crops}\n${line}`))).toContain(`cultivos.txt, ${reason}`);
  });

  test.each([
    ['Ajo\n1\n2\n9\n0\nApio\n1\n2\n9\n0\n1', 'line 6: found “Apio”, but expected a whole number for CONSUMO_DE_AGUA'],
    ['Ajo\n1\n2\n9\n0\n1\n7\nApio\n1\n2\n9\n0', 'line 7: found “7”, but expected a crop’s name'],
    [cropsHeader, 'line 1: the file ends with no line that has numbers'],
  ])('in the crops as a whole: %#', (text, reason) => {
    expect(reasonOf(attempt(text))).toContain(`cultivos.txt, ${reason}`);
  });

  test.each([
    ['Azul, 300, Maní\nSalta, 1.460, Maní', 'line 2: found “1.460”'],
    [', 300, 2, Maní', 'line 1: found “300, 2, Maní”, but expected “name'],
    ['Azul, 300, -2, Maní', 'line 1: found “-2”'],
    ['Azul, 300', 'line 1: found “Azul, 300”, but expected “name, km, price, crop”'],
    ['Azul, Salta, 3, Maní', 'line 1: found “Salta”, but expected a whole number of km; if these are routes'],
    ['Almacen, Azul, 3, Maní\nSalta, 300, 2, Maní', 'line 2: found “Salta, 300, 2, Maní”, but expected “origin'],
  ])('among the destinations: %#', (text, reason) => {
    expect(reasonOf(attempt(crops, text))).toContain(`destinos.txt, ${reason}`);
  });
});

test.each([
  ['Total,3,5,30,1,4', ['Ajo', 'Soja']],
  ['TOTALES:,3,5,30,1,4', ['Ajo', 'Soja']],
  ['Total,3,5,31,1,4', ['Ajo', 'Soja', 'Total']],
  ['Mijo,3,5,30,1,4', ['Ajo', 'Soja', 'Mijo']],
])('a last row is left out only if it is called a total and is one: %s', (last, names) => {
  const { crops } = marketFrom(`Ajo,1,2,10,1,3\nSoja,2,3,20,0,1\n${last}`, null);
  expect(crops.map(({ name }) => name)).toEqual(names);
});

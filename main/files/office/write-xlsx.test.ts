import ExcelJS from 'exceljs';
import { expect, test } from 'vitest';
import { writeXlsx } from './write-xlsx';

test('a workbook has every sheet, with numbers as numbers and text as text', async () => {
  const texts = ['=1+1', '007', '<b>a</b>', 'a_x0041_'];
  const bytes = await writeXlsx([
    { name: 'Uno', rows: [texts] },
    { name: '3/4: ¿bien?', rows: [['a'], [0, null, { value: 0.5, format: '0%' }]] },
  ]);
  const [first, second] = (await new ExcelJS.Workbook().xlsx.load(bytes.buffer)).worksheets;
  expect(first.getRow(1).values.slice(1)).toEqual(texts);
  expect(second.name).toBe('3 4  ¿bien ');
  expect(['A2', 'B2', 'C2'].map((cell) => second.getCell(cell).value)).toEqual([0, null, 0.5]);
  expect(['A2', 'C2'].map((cell) => second.getCell(cell).numFmt)).toEqual([undefined, '0%']);
});

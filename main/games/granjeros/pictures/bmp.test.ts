import { decode } from 'bmp-ts';
import { expect, test } from 'vitest';
import { assets } from '#main/app/app.testing.ts';
import { range } from '#shared/lists.ts';
import { encodeBmp, type Pixels } from './bmp';
import { rasterise } from './rasterise';

function readBack(pixels: Pixels) {
  const { width, height, data } = decode(Buffer.from(encodeBmp(pixels)), { toRGBA: true });
  return { width, height, rgba: Uint8Array.from(data, (value, at) => (at % 4 === 3 ? 255 : value)) };
}

test.each([1, 2, 3, 4, 5])('a picture %i pixels wide comes back from another decoder as it was', (width) => {
  const rgba = Uint8Array.from(range(width * 3).flatMap((pixel) => [pixel * 16, 255 - pixel * 9, 40, 255]));
  expect(readBack({ width, height: 3, rgba })).toEqual({ width, height: 3, rgba });
});

test('a picture of thousands of colours comes back close to each', () => {
  const rgba = Uint8Array.from(range(128 * 128).flatMap((at) => [(at % 128) * 2, (at >> 7) * 2, 90, 255]));
  const read = readBack({ width: 128, height: 128, rgba }).rgba;
  expect(read.reduce((worst, value, at) => Math.max(worst, Math.abs(value - (rgba[at] ?? 0))), 0)).toBeLessThan(20);
});

test('accented letters are drawn as their plain letter with a mark above it', async () => {
  const inked = async (letter: string) => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><path d="M0 0H40V40H0Z" fill="#fff"/><text x="5" y="32" font-size="30" font-weight="800">${letter}</text></svg>`;
    const { rgba } = readBack(await rasterise(svg, assets));
    return range(40 * 40).filter((pixel) => (rgba[pixel * 4] ?? 255) < 128);
  };
  for (const [plain, accented] of ['aá', 'nñ', 'uü', 'EÉ']) {
    const [letter, marked] = [await inked(plain ?? ''), await inked(accented ?? '')];
    const mark = marked.slice(0, -letter.length);
    expect(marked.slice(mark.length)).toEqual(letter);
    expect(mark.length).toBeGreaterThan(8);
  }
});

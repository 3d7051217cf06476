import { ImageMagick, MagickFormat, MagickReadSettings } from '@imagemagick/magick-wasm';
import { bytesOfUrl } from './data-url';
import { startMagick } from './scale';

type Painter = (x: number, y: number) => readonly number[];

/** A picture's file. `paint` gives each pixel's red, green, blue and, if it is not opaque, its opacity. */
export async function pictureOf(width: number, height: number, paint: Painter, format: MagickFormat = 'PNG') {
  await startMagick();
  const pixels = new Uint8Array(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++) {
    pixels.set(paint(at % width, Math.floor(at / width)), 4 * at);
  }
  const settings = new MagickReadSettings({ format: MagickFormat.Rgba, width, height, depth: 8 });
  return ImageMagick.read(pixels, settings, (image) => image.write(format, (bytes) => Buffer.from(bytes)));
}

/** A small picture of one grey. */
export const swatch = (grey: number) => pictureOf(40, 30, () => [grey, grey, grey]);

/** What a stored picture looks like. */
export function looksOf(url: string | null) {
  const bytes = bytesOfUrl(url ?? '') ?? new Uint8Array();
  return ImageMagick.read(bytes, (image) => {
    const { width, height, format, profileNames } = image;
    const pixels = [...(image.getPixels((all) => all.toByteArray(0, 0, width, height, 'RGBA')) ?? [])];
    const at = (x: number, y: number) => pixels.slice(4 * (y * width + x), 4 * (y * width + x + 1));
    return { width, height, format, profileNames, bytes: bytes.length, at };
  });
}

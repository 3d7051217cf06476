import { bytesOfUrl } from './data-url';
import { withVips } from './vips';

type Painter = (x: number, y: number) => readonly number[];

/** A picture's file. `paint` gives each pixel's red, green, blue and, if it is not opaque, its opacity. */
export function pictureOf(width: number, height: number, paint: Painter, format = 'png') {
  const pixels = new Uint8Array(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++) {
    pixels.set(paint(at % width, Math.floor(at / width)), 4 * at);
  }
  return withVips((vips) => {
    const image = vips.Image.newFromMemory(pixels, width, height, 4, 'uchar').copy({ interpretation: 'srgb' });
    const isOpaque = image.extractBand(3).min() === 255;
    return Buffer.from((isOpaque ? image.flatten() : image).writeToBuffer(`.${format}`, { keep: 'none' }));
  });
}

/** A small picture of one grey. */
export const swatch = (grey: number) => pictureOf(40, 30, () => [grey, grey, grey]);

/** What a stored picture looks like. */
export function looksOf(url: string | null) {
  const bytes = bytesOfUrl(url ?? '') ?? new Uint8Array();
  return withVips((vips) => {
    const image = vips.Image.newFromBuffer(bytes);
    const { width, height } = image;
    const pixels = (image.hasAlpha() ? image : image.bandjoin(255)).writeToMemory();
    const at = (x: number, y: number) => Array.from(pixels.subarray(4 * (y * width + x), 4 * (y * width + x + 1)));
    const format = image.getString('vips-loader').replace('load_buffer', '');
    const metadata = ['exif', 'xmp', 'iptc', 'icc-profile'].filter((kind) => image.getTypeof(`${kind}-data`) !== 0);
    return { width, height, format, metadata, bytes: bytes.length, at };
  });
}

// libvips is large: import this module with `import()`, when there is a picture to read.
import { range } from '#shared/lists.ts';
import { Refused } from '#shared/result.ts';
import { tooLarge } from '#shared/text/decode.ts';
import { say } from '#shared/text/messages.ts';
import type { RawFile } from '#shared/text/user-file.ts';
import { bytesOfUrl, dataUrlOf } from './data-url';
import { pictureLimits } from './limits';
import { withVips, type Image, type Library } from './vips';

/** How each format starts, in hex. It tells a damaged picture from a file that is none. */
const signatures = [
  ['png', /^89504e47/],
  ['jpeg', /^ffd8ff/],
  ['gif', /^47494638/],
  ['webp', /^52494646.{8}57454250/],
  ['tiff', /^(?:49492a00|4d4d002a)/],
] as const;

type Format = (typeof signatures)[number][0];

/** Puts white behind what is transparent, or slate if the ink is itself nearly white, so that it shows in any theme. */
function flattened(image: Image): Image {
  const opacity = image.extractBand(image.bands - 1);
  const isPale = image.colourspace('b-w').extractBand(0).more(215);
  const paleInk = isPale.ifthenelse(opacity, 0).avg();
  return image.flatten({ background: paleInk > 0.98 * opacity.avg() ? [0x30, 0x34, 0x3c] : [255, 255, 255] });
}

/** Whether it has few colours, as a diagram or a screenshot does and a photograph does not. */
function isDrawing(image: Image): boolean {
  const pixels = image.writeToMemory();
  const samples = Math.min(10_000, pixels.length / 3);
  const colours = range(samples).map((sample) => {
    const at = 3 * Math.floor((sample * pixels.length) / 3 / samples);
    return pixels.slice(at, at + 3).join();
  });
  return new Set(colours).size < 1500;
}

const ifSmall = (type: 'png' | 'jpeg', bytes: Uint8Array) =>
  bytes.length <= pictureLimits.storedBytes ? dataUrlOf(type, bytes) : null;

/** The best encoding that is within the limit. A drawing is spared JPEG's blur if it can be. */
function bestEncoding(image: Image, asDrawing: boolean): string {
  // A photograph's metadata may say where it was taken.
  const keep = 'none';
  const png = (palette: boolean) =>
    asDrawing ? ifSmall('png', image.pngsaveBuffer({ keep, palette, dither: 0 })) : null;
  const jpeg = (quality: number) => ifSmall('jpeg', image.jpegsaveBuffer({ keep, Q: quality, optimize_coding: true }));
  return png(false) ?? png(true) ?? jpeg(85) ?? jpeg(70) ?? bestEncoding(image.resize(0.75).copyMemory(), asDrawing);
}

function scaled(vips: Library, { name, bytes }: RawFile, format: Format): string {
  const { megapixels, side, storedBytes } = pictureLimits;
  // This reads the header alone.
  const original = vips.Image.newFromBuffer(bytes);
  const { width, height } = original;
  if (width * height > megapixels * 1e6) {
    throw new Refused(say('pictureTooLarge', { file: name, width, height, megapixels }));
  }
  // By default, what is missing from a picture that is cut short is painted grey.
  const image = vips.Image.thumbnailBuffer(bytes, side, {
    size: 'down',
    option_string: 'fail_on=truncated',
    ...(original.getTypeof('icc-profile-data') !== 0 && { output_profile: 'srgb' }),
  })
    .colourspace('srgb')
    .copyMemory();
  const hasMetadata = ['exif', 'xmp', 'iptc', 'icc-profile'].some((kind) => original.getTypeof(`${kind}-data`) !== 0);
  const isPlain = !hasMetadata && !image.hasAlpha() && original.interpretation !== 'cmyk';
  const isSmall = Math.max(width, height) <= side && bytes.length <= storedBytes;
  if (isPlain && isSmall && (format === 'jpeg' || format === 'png')) {
    return dataUrlOf(format, bytes);
  }
  const opaque = image.hasAlpha() ? flattened(image) : image;
  return bestEncoding(opaque, format !== 'jpeg' && isDrawing(opaque));
}

/**
 * A picture as it is stored: an upright, opaque PNG or JPEG within `pictureLimits`, as a `data:` URL. One that is already
 * so keeps its bytes, and so its id, however often it is exported and imported. Throws `Refused`.
 */
export async function scalePicture(file: RawFile): Promise<string> {
  if (file.bytes.length > pictureLimits.bytes) {
    throw new Refused(tooLarge(file.name, pictureLimits.bytes));
  }
  const start = Buffer.from(file.bytes.subarray(0, 12)).toString('hex');
  const [format] = signatures.find(([, signature]) => signature.test(start)) ?? [];
  if (!format) {
    throw new Refused(say('notAPicture', { file: file.name }));
  }
  return withVips((vips) => {
    try {
      return scaled(vips, file, format);
    } catch (error) {
      // What libvips throws is no `Error`.
      throw error instanceof Error ? error : new Refused(say('pictureDamaged', { file: file.name }));
    }
  });
}

/** The size in pixels of a stored picture. */
export function measurePicture(url: string): Promise<{ width: number; height: number }> {
  return withVips((vips) => {
    const { width, height } = vips.Image.newFromBuffer(bytesOfUrl(url) ?? new Uint8Array());
    return { width, height };
  });
}

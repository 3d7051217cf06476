// ImageMagick is large: import this module with `import()`, when there is a picture to read.
import { readFile } from 'node:fs/promises';
import {
  AlphaAction,
  ColorSpace,
  DitherMethod,
  initializeImageMagick,
  MagickColor,
  MagickError,
  MagickFormat,
  MagickGeometry,
  MagickImage,
  MagickReadSettings,
  QuantizeSettings,
  type IMagickImage,
} from '@imagemagick/magick-wasm';
import { range } from '#shared/lists.ts';
import { Refused } from '#shared/result.ts';
import { tooLarge } from '#shared/text/decode.ts';
import { say } from '#shared/text/messages.ts';
import type { RawFile } from '#shared/text/user-file.ts';
import { bytesOfUrl, dataUrlOf, typeOfUrl } from './data-url';
import { pictureLimits } from './limits';

/** How each format starts, in hex. ImageMagick is told the format, or it would also read scripts and vector drawings. */
const signatures = [
  [MagickFormat.Png, /^89504e47/],
  [MagickFormat.Jpeg, /^ffd8ff/],
  [MagickFormat.Gif, /^47494638/],
  [MagickFormat.WebP, /^52494646.{8}57454250/],
  [MagickFormat.Bmp, /^424d/],
  [MagickFormat.Tiff, /^(?:49492a00|4d4d002a)/],
  [MagickFormat.Heic, /^.{8}66747970(?:686569|6d696631|617669)/],
] as const;

declare const require: NodeJS.Require;

let started: Promise<void> | undefined;

export function startMagick(): Promise<void> {
  started ??= readFile(require.resolve('@imagemagick/magick-wasm/magick.wasm')).then(initializeImageMagick);
  return started;
}

function settingsFor(format: MagickFormat): MagickReadSettings {
  return new MagickReadSettings({ format, frameIndex: 0, frameCount: 1 });
}

function withImage<Value>(use: (image: IMagickImage) => Value): Value {
  const image = MagickImage.create();
  try {
    return use(image);
  } finally {
    image.dispose();
  }
}

/** Reads the header alone. */
function sizeOf(bytes: Uint8Array, format: MagickFormat): { width: number; height: number } {
  return withImage((image) => {
    image.ping(bytes, settingsFor(format));
    return { width: image.width, height: image.height };
  });
}

function fitWithin(image: IMagickImage, side: number): void {
  const geometry = new MagickGeometry(side, side);
  geometry.greater = true;
  image.resize(geometry);
}

/** Puts white behind what is transparent, or slate if the ink is itself nearly white, so that it shows in any theme. */
function flatten(image: IMagickImage): void {
  const pixels = image.getPixels((all) => all.toByteArray(0, 0, image.width, image.height, 'IA')) ?? [];
  let [ink, paleInk] = [0, 0];
  for (let at = 0; at < pixels.length; at += 2) {
    const [lightness = 0, opacity = 0] = [pixels[at], pixels[at + 1]];
    ink += opacity;
    paleInk += lightness > 215 ? opacity : 0;
  }
  image.backgroundColor = new MagickColor(paleInk > 0.98 * ink ? '#30343c' : '#ffffff');
  image.alpha(AlphaAction.Remove);
  image.alpha(AlphaAction.Off);
}

function encoded(image: IMagickImage, type: 'png' | 'jpeg', quality: number): string | null {
  image.quality = quality;
  return image.write(type === 'png' ? MagickFormat.Png : MagickFormat.Jpeg, (bytes) =>
    bytes.length <= pictureLimits.storedBytes ? dataUrlOf(type, bytes) : null,
  );
}

function withPalette(image: IMagickImage): string | null {
  const settings = new QuantizeSettings();
  settings.colors = 128;
  settings.ditherMethod = DitherMethod.No;
  return image.clone((copy) => {
    copy.quantize(settings);
    return encoded(copy, 'png', 70);
  });
}

/** Whether it has few colours, as a diagram or a screenshot does and a photograph does not. */
function isDrawing(image: IMagickImage): boolean {
  const pixels = image.getPixels((all) => all.toByteArray(0, 0, image.width, image.height, 'RGB')) ?? [];
  const samples = Math.min(10_000, pixels.length / 3);
  const colours = range(samples).map((sample) => {
    const at = 3 * Math.floor((sample * pixels.length) / 3 / samples);
    return pixels.slice(at, at + 3).join();
  });
  return new Set(colours).size < 1500;
}

/** The best encoding that is within the limit. A drawing is spared JPEG's blur if it can be. */
function bestEncoding(image: IMagickImage, asDrawing: boolean): string {
  const url =
    (asDrawing ? (encoded(image, 'png', 75) ?? withPalette(image)) : null) ??
    encoded(image, 'jpeg', 85) ??
    encoded(image, 'jpeg', 70);
  if (url !== null) {
    return url;
  }
  fitWithin(image, Math.floor(0.75 * Math.max(image.width, image.height)));
  return bestEncoding(image, asDrawing);
}

function scaled({ name, bytes }: RawFile, format: MagickFormat): string {
  const { width, height } = sizeOf(bytes, format);
  const { megapixels, side, storedBytes } = pictureLimits;
  if (width * height > megapixels * 1e6) {
    throw new Refused(say('pictureTooLarge', { file: name, width, height, megapixels }));
  }
  const [settings, isJpeg, longest] = [settingsFor(format), format === MagickFormat.Jpeg, Math.max(width, height)];
  if (longest > 2 * side) {
    // Lets a JPEG be decoded at a fraction of its size.
    const [across, down] = [width, height].map((length) => Math.ceil((length * side) / longest));
    settings.setDefine('jpeg:size', `${across}x${down}`);
  }
  return withImage((image) => {
    const warnings: string[] = [];
    image.onWarning = ({ error }) => warnings.push(error.message);
    image.read(bytes, settings);
    // Of a JPEG that is cut short, ImageMagick only warns, and paints the rest grey.
    if (warnings.some((warning) => /premature end/i.test(warning))) {
      throw new Refused(say('pictureDamaged', { file: name }));
    }
    const isPlain = !image.hasAlpha && image.profileNames.length === 0 && image.colorSpace !== ColorSpace.CMYK;
    if (isPlain && (isJpeg || format === MagickFormat.Png) && longest <= side && bytes.length <= storedBytes) {
      return dataUrlOf(isJpeg ? 'jpeg' : 'png', bytes);
    }
    image.autoOrient();
    image.colorSpace = ColorSpace.sRGB;
    fitWithin(image, side);
    if (image.hasAlpha) {
      flatten(image);
    }
    // A photograph's metadata may say where it was taken.
    image.strip();
    image.resetPage();
    image.depth = 8;
    return bestEncoding(image, !isJpeg && isDrawing(image));
  });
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
  await startMagick();
  try {
    return scaled(file, format);
  } catch (error) {
    throw error instanceof MagickError ? new Refused(say('pictureDamaged', { file: file.name })) : error;
  }
}

/** The size in pixels of a stored picture. */
export async function measurePicture(url: string): Promise<{ width: number; height: number }> {
  await startMagick();
  return sizeOf(bytesOfUrl(url) ?? new Uint8Array(), typeOfUrl(url) === 'png' ? MagickFormat.Png : MagickFormat.Jpeg);
}

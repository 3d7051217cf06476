import { itemAt } from '#shared/lists.ts';

export type Colour = readonly [red: number, green: number, blue: number];

export interface Indexed {
  readonly palette: readonly Colour[];
  /** For each pixel, its place in the palette. */
  readonly indices: Uint8Array;
}

export const paletteSize = 256;
const bucketCount = 2 ** 15;

interface Shade {
  readonly bucket: number;
  readonly colour: Colour;
  readonly weight: number;
  nearest: number;
  distance: number;
}

/** Sorts pixels into buckets of five bits a channel, and gives each bucket in use its mean colour. */
function shadesOf(rgba: Uint8Array): { shades: Shade[]; buckets: Uint16Array } {
  const buckets = new Uint16Array(rgba.length / 4);
  const totals = new Float64Array(bucketCount * 4);
  const add = (at: number, amount: number) => (totals[at] = (totals[at] ?? 0) + amount);
  for (let pixel = 0; pixel < buckets.length; pixel++) {
    const red = rgba[pixel * 4] ?? 0;
    const green = rgba[pixel * 4 + 1] ?? 0;
    const blue = rgba[pixel * 4 + 2] ?? 0;
    const bucket = ((red >> 3) << 10) | ((green >> 3) << 5) | (blue >> 3);
    buckets[pixel] = bucket;
    add(bucket * 4, red);
    add(bucket * 4 + 1, green);
    add(bucket * 4 + 2, blue);
    add(bucket * 4 + 3, 1);
  }
  const shades: Shade[] = [];
  for (let bucket = 0; bucket < bucketCount; bucket++) {
    const count = totals[bucket * 4 + 3] ?? 0;
    if (count > 0) {
      const mean = (channel: number) => Math.round((totals[bucket * 4 + channel] ?? 0) / count);
      shades.push({ bucket, colour: [mean(0), mean(1), mean(2)], weight: count, nearest: 0, distance: 3 * 256 ** 2 });
    }
  }
  return { shades, buckets };
}

/**
 * Reduces an opaque picture to 256 colours. Each step adds the shade with the greatest error (distance from the palette
 * times pixel count), so flat areas keep their colours and the remaining entries go to anti-aliased edges.
 */
export function indexColours(rgba: Uint8Array): Indexed {
  const { shades, buckets } = shadesOf(rgba);
  const palette: Colour[] = [];
  while (palette.length < Math.min(paletteSize, shades.length)) {
    const { colour } = shades.reduce((worst, shade) =>
      shade.weight * shade.distance > worst.weight * worst.distance ? shade : worst,
    );
    for (const shade of shades) {
      const other = shade.colour;
      const distance = (other[0] - colour[0]) ** 2 + (other[1] - colour[1]) ** 2 + (other[2] - colour[2]) ** 2;
      if (distance < shade.distance) {
        shade.distance = distance;
        shade.nearest = palette.length;
      }
    }
    palette.push(colour);
  }
  const nearest = new Uint8Array(bucketCount);
  shades.forEach((shade) => (nearest[shade.bucket] = shade.nearest));
  return { palette, indices: new Uint8Array(buckets.length).map((_, pixel) => itemAt(nearest, buckets[pixel] ?? 0)) };
}

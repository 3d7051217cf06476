import { indexColours, paletteSize } from './palette';

export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Four bytes a pixel, top row first, all opaque. */
  readonly rgba: Uint8Array;
}

const fileHeaderBytes = 14;
const infoHeaderBytes = 40;
const paletteAt = fileHeaderBytes + infoHeaderBytes;
const pixelsAt = paletteAt + paletteSize * 4;
/** 96 dpi. */
const pixelsPerMetre = 3780;

/** An uncompressed BMP of 256 colours: a form that every viewer reads, at a third of the size of full colour. */
export function encodeBmp({ width, height, rgba }: Pixels): Uint8Array {
  const { palette, indices } = indexColours(rgba);
  const rowBytes = Math.ceil(width / 4) * 4;
  const file = Buffer.alloc(pixelsAt + rowBytes * height);
  file.write('BM');
  file.writeUInt32LE(file.length, 2);
  file.writeUInt32LE(pixelsAt, 10);
  file.writeUInt32LE(infoHeaderBytes, 14);
  file.writeInt32LE(width, 18);
  file.writeInt32LE(height, 22);
  file.writeUInt16LE(1, 26); // Planes.
  file.writeUInt16LE(8, 28); // Bits a pixel.
  file.writeUInt32LE(rowBytes * height, 34);
  file.writeInt32LE(pixelsPerMetre, 38);
  file.writeInt32LE(pixelsPerMetre, 42);
  file.writeUInt32LE(paletteSize, 46);
  palette.forEach(([red, green, blue], index) => file.set([blue, green, red], paletteAt + index * 4));
  for (let row = 0; row < height; row++) {
    file.set(indices.subarray(row * width, (row + 1) * width), pixelsAt + (height - 1 - row) * rowBytes);
  }
  return file;
}

import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliDecompress } from 'node:zlib';

/** Reads a library's WebAssembly: the file that the library came with, or the build's compressed copy of it. */
export async function readWasm(path: string): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = await readFile(path);
  return new Uint8Array(path.endsWith('.br') ? await promisify(brotliDecompress)(bytes) : bytes);
}

import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants } from 'node:zlib';

/** Copies a library's WebAssembly as `NAME.br`, a third of its size: the package's archive compresses nothing. */
export async function copyWasm(file: string, folder: string): Promise<void> {
  const bytes = await readFile(createRequire(import.meta.url).resolve(file));
  // The best quality would save a sixth more, and take forty times as long.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 5 };
  await writeFile(join(folder, `${basename(file)}.br`), await promisify(brotliCompress)(bytes, { params }));
}

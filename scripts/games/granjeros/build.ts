import { copyFile, mkdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { copyWasm } from '../../copy-wasm';

const fonts = [
  '@expo-google-fonts/nunito/600SemiBold/Nunito_600SemiBold.ttf',
  '@expo-google-fonts/nunito/800ExtraBold/Nunito_800ExtraBold.ttf',
];

/** The SVG renderer and the typeface that the bitmaps are drawn with. */
export async function buildAssets(assetsOut: string): Promise<void> {
  const folder = join(assetsOut, 'granjeros', 'drawing');
  const { resolve } = createRequire(import.meta.url);
  await mkdir(folder, { recursive: true });
  await copyWasm('@resvg/resvg-wasm/index_bg.wasm', folder);
  await Promise.all(fonts.map((file) => copyFile(resolve(file), join(folder, basename(file)))));
}

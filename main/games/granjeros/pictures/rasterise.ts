import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readWasm } from '#main/files/read-wasm.ts';
import { typeface } from '#shared/look/tokens.ts';
import type { Pixels } from './bmp';

const beyondOurTypeface = /[^\p{Script=Latin}\p{Script=Cyrillic}\p{ASCII}\p{P}\p{Z}×−]/u;

/** Where systems keep fonts of wide coverage. The renderer is WebAssembly, and cannot look for them itself. */
function systemFontPaths(): string[] {
  switch (process.platform) {
    case 'win32':
      return ['segoeui.ttf', 'seguisym.ttf', 'msyh.ttc', 'malgun.ttf', 'Nirmala.ttf', 'LeelawUI.ttf'].map((name) =>
        join(process.env.SystemRoot ?? 'C:\\Windows', 'Fonts', name),
      );
    case 'darwin':
      return ['/System/Library/Fonts/Supplemental/Arial Unicode.ttf'];
    default:
      return [
        'truetype/dejavu/DejaVuSans.ttf',
        'dejavu-sans-fonts/DejaVuSans.ttf',
        'TTF/DejaVuSans.ttf',
        'opentype/noto/NotoSansCJK-Regular.ttc',
        'noto-cjk/NotoSansCJK-Regular.ttc',
        'truetype/droid/DroidSansFallbackFull.ttf',
      ].map((name) => join('/usr/share/fonts', name));
  }
}

async function readSystemFonts(): Promise<Uint8Array[]> {
  const found = await Promise.allSettled(systemFontPaths().map((path) => readFile(path)));
  return found.flatMap((font) => (font.status === 'fulfilled' ? [font.value] : []));
}

async function start(folder: string): Promise<Uint8Array[]> {
  await initWasm(await readWasm(join(folder, 'index_bg.wasm.br')));
  return Promise.all(['Nunito_600SemiBold.ttf', 'Nunito_800ExtraBold.ttf'].map((name) => readFile(join(folder, name))));
}

let ownFonts: Promise<Uint8Array[]> | undefined;
let systemFonts: Promise<Uint8Array[]> | undefined;

/** Draws an SVG document. Letters that our typeface lacks come from the system's fonts, where it has them. */
export async function rasterise(svg: string, assets: string): Promise<Pixels> {
  const fontBuffers = [
    ...(await (ownFonts ??= start(join(assets, 'granjeros', 'drawing')))),
    ...(beyondOurTypeface.test(svg) ? await (systemFonts ??= readSystemFonts()) : []),
  ];
  const renderer = new Resvg(svg, { font: { fontBuffers, defaultFontFamily: typeface } });
  const image = renderer.render();
  const pixels = { width: image.width, height: image.height, rgba: image.pixels };
  image.free();
  renderer.free();
  return pixels;
}

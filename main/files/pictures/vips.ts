import Vips from 'wasm-vips';
import { readWasm } from '../read-wasm';

export type Library = typeof Vips;
export type Image = Vips.Image;

/** The parts of Emscripten's runtime that the library has and its types leave out. */
interface Runtime {
  readonly ENV: Record<string, string>;
  setAutoDeleteLater(on: boolean): void;
  setDelayFunction(schedule: (deleteAll: () => void) => void): void;
}

declare const require: NodeJS.Require;

let freeImages: (() => void) | undefined;

async function start(): Promise<Library> {
  const module = await WebAssembly.compile(await readWasm(require.resolve('wasm-vips/vips.wasm')));
  const vips = await Vips({
    // Its modules for AVIF, JPEG XL and SVG are not shipped.
    dynamicLibraries: [],
    preRun(runtime: Runtime) {
      // Or it would write a warning on stderr for every row that a damaged picture lacks.
      runtime.ENV.VIPS_WARNING = '0';
      runtime.setAutoDeleteLater(true);
      runtime.setDelayFunction((deleteAll) => (freeImages = deleteAll));
    },
    instantiateWasm(imports, done) {
      const instance = new WebAssembly.Instance(module, imports);
      done(instance, module);
      return instance.exports;
    },
  });
  vips.blockUntrusted(true);
  vips.Cache.max(0);
  return vips;
}

let started: Promise<Library> | undefined;

/** Runs `use` with libvips, and then frees every image that it made, which the garbage collector cannot do. */
export async function withVips<Value>(use: (vips: Library) => Value): Promise<Value> {
  const vips = await (started ??= start());
  try {
    return use(vips);
  } finally {
    freeImages?.();
  }
}

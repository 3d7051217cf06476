// PixiJS builds its shaders' glue with `eval` unless this module stands in for it, and the CSP forbids that.
import 'pixi.js/unsafe-eval';
import { signal } from '@preact/signals';
import { Application, Ticker } from 'pixi.js';
import { typeface } from '#shared/look/tokens.ts';

/** The one PixiJS application, which all boards share. Null until it has started. */
export const application = signal<Application | null>(null);

let starting: Promise<void> | undefined;

async function create(): Promise<void> {
  // A frame is drawn only when something changes, and PixiJS's own housekeeping would ask for one sixty times a second.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  const app = new Application();
  await Promise.all([
    // Art is painted into textures, already smooth, so multisampling would only slow software rendering down.
    app.init({
      preference: ['webgl', 'canvas'],
      autoStart: false,
      backgroundAlpha: 0,
      antialias: false,
      skipExtensionImports: true,
    }),
    document.fonts.load(`600 1em ${typeface}`),
    document.fonts.load(`800 1em ${typeface}`),
  ]);
  app.canvas.setAttribute('aria-hidden', 'true');
  // Scenes are rebuilt from the state anyway, so a new application is surer than waiting for a context that may never
  // come back. If WebGL is gone for good, the new one draws with the canvas renderer.
  const replace = () => void create().then(() => setTimeout(() => app.destroy(true), 1000));
  app.canvas.addEventListener('webglcontextlost', replace, { once: true });
  application.value = app;
}

export function startApplication(): Promise<void> {
  return (starting ??= create());
}

import { app } from 'electron';
import { setFlagsFromString } from 'node:v8';

/** Sets how V8 collects garbage in main, the worker and the page. Call it before the app is ready. */
export function tuneHeaps(): void {
  // Main's live data is small. Left to itself, V8 answers a burst of short-lived objects by keeping 30 MB more for them.
  setFlagsFromString('--semi-space-growth-factor=1');

  // Some seconds into a pause, V8 would compact each heap several times over, to hand back about 20 MB. Without that,
  // garbage is still collected as it is made, and the app does nothing at all while a player thinks.
  app.commandLine.appendSwitch('js-flags', '--no-memory-reducer');
  // Main's reducer is running before this code is, so it is given no rounds to make.
  setFlagsFromString('--memory-reducer-gc-count=0');
}

import { BrowserWindow, nativeTheme, screen } from 'electron';
import { join } from 'node:path';
import type { WindowPlace } from '#main/app/preferences.ts';
import { palettes } from '#shared/look/tokens.ts';
import { pageUrl } from './hardening';
import { zoomWithKeys } from './zoom-keys';

const smallest = { width: 800, height: 600 };
const preferred = { width: 1180, height: 820 };
const mostQuickCrashes = 3;

/** Where the window was, unless that is off every screen now. */
function boundsFor(place: WindowPlace | null) {
  const { workArea: area } = place ? screen.getDisplayMatching(place) : screen.getPrimaryDisplay();
  const wanted = place ?? preferred;
  const size = { width: Math.min(wanted.width, area.width), height: Math.min(wanted.height, area.height) };
  const reachable =
    place &&
    place.x < area.x + area.width - 100 &&
    place.x + place.width > area.x + 100 &&
    place.y >= area.y - 20 &&
    place.y < area.y + area.height - 100;
  return reachable ? { ...size, x: place.x, y: place.y } : size;
}

export function placeOf(window: BrowserWindow): WindowPlace {
  return { ...window.getNormalBounds(), maximized: window.isMaximized() };
}

/** Opens the one window. A page that crashes is loaded again, and finds its game still in play in main. */
export function openWindow(
  buildFolder: string,
  place: WindowPlace | null,
  logError: (error: unknown) => void,
): BrowserWindow {
  const window = new BrowserWindow({
    ...boundsFor(place),
    minWidth: smallest.width,
    minHeight: smallest.height,
    title: 'Recreo',
    icon: process.platform === 'linux' ? join(buildFolder, 'assets', 'icon.png') : undefined,
    backgroundColor: palettes[nativeTheme.shouldUseDarkColors ? 'dark' : 'light'].table,
    webPreferences: {
      preload: join(buildFolder, 'preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: false,
    },
  });
  if (place?.maximized) {
    window.maximize();
  }
  zoomWithKeys(window.webContents);
  const load = () => void window.loadURL(pageUrl).catch(logError);
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', (_event, { reason, exitCode }) => {
    logError(`The page's process is gone: ${reason} (${exitCode})`);
    crashes = [...crashes.filter((at) => Date.now() - at < 10_000), Date.now()];
    // A page that dies as it loads would otherwise spin for ever.
    setTimeout(() => !window.isDestroyed() && load(), crashes.length > mostQuickCrashes ? 10_000 : 0);
  });
  load();
  return window;
}

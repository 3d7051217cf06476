import { powerMonitor, type BrowserWindow } from 'electron';

type Cause = 'minimised' | 'hidden' | 'locked' | 'asleep';

/**
 * Reports whether the window is out of sight, whenever that may have changed. Causes overlap, so it is back in sight
 * only when the last has ended. On macOS, `hide` also means wholly covered, or on another desktop.
 */
export function watchSight(window: BrowserWindow, report: (outOfSight: boolean) => void): void {
  const causes = new Set<Cause>();
  const begin = (cause: Cause) => () => {
    causes.add(cause);
    report(true);
  };
  const end = (cause: Cause) => () => {
    causes.delete(cause);
    report(causes.size > 0);
  };
  window.on('minimize', begin('minimised')).on('restore', end('minimised'));
  window.on('hide', begin('hidden')).on('show', end('hidden'));
  powerMonitor.on('lock-screen', begin('locked')).on('unlock-screen', end('locked'));
  powerMonitor.on('suspend', begin('asleep')).on('resume', end('asleep'));
}

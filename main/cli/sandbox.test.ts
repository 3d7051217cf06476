import { spawnSync } from 'node:child_process';
import { afterEach, expect, test, vi } from 'vitest';
import { whyNoSandbox } from './sandbox';

vi.mock('node:child_process');

afterEach(() => vi.unstubAllGlobals());

/** The reason given to a user on a system where a trial start of Electron ends like this. */
function reasonWhen(ending, { platform = 'linux', uid = 1000 } = {}) {
  vi.mocked(spawnSync).mockReturnValue(ending);
  vi.stubGlobal('process', Object.create(process, { platform: { value: platform }, getuid: { value: () => uid } }));
  return whyNoSandbox('electron', {})?.key ?? null;
}

const aborted = (stderr) => ({ status: null, signal: 'SIGTRAP', stderr });

test.each([
  'FATAL: The SUID sandbox helper binary was found, but is not configured correctly.',
  'FATAL: No usable sandbox!',
  'Failed to move to new namespace',
])('the sandbox goes where Electron aborts with “%s”', (complaint) => {
  expect(reasonWhen(aborted(complaint))).toBe('noSandboxHere');
});

test.each([
  ['starts, whatever it warns of', { status: 0, stderr: 'WARNING: sandbox_linux.cc' }],
  ['lacks a library', { status: 127, stderr: 'error while loading shared libraries' }],
  ['takes too long', { ...aborted('WARNING: sandbox_linux.cc'), error: new Error('ETIMEDOUT') }],
])('the sandbox stays where Electron %s', (_what, ending) => {
  expect(reasonWhen(ending)).toBeNull();
});

test.each(['win32', 'darwin'])('on %s a user always has the sandbox', (platform) => {
  expect(reasonWhen(aborted('No usable sandbox!'), { platform })).toBeNull();
});

test('root never has the sandbox', () => {
  expect(reasonWhen({ status: 0, stderr: '' }, { uid: 0 })).toBe('noSandboxAsRoot');
});

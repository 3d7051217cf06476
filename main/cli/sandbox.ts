import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import type { Message } from '#shared/words/message.ts';
import { say } from './runtime-messages';

/**
 * Whether this Electron aborts for want of a sandbox. It is started to find out, because that depends on the kernel,
 * on AppArmor's rules for this very file and on the mode of the helper beside it. It sets its sandbox up before it
 * prints its version.
 */
export function sandboxFails(executable: string, options: SpawnSyncOptions): boolean {
  if (process.platform !== 'linux') {
    return false;
  }
  const { status, stderr, error } = spawnSync(executable, ['--version'], { ...options, timeout: 60_000 });
  return error === undefined && status !== 0 && /sandbox|namespace/i.test(String(stderr));
}

/** Why this Electron must run without Chromium's sandbox, or null if it can keep it. */
export function whyNoSandbox(executable: string, env: NodeJS.ProcessEnv): Message | null {
  if (process.getuid?.() === 0) {
    return say('noSandboxAsRoot');
  }
  return sandboxFails(executable, { env }) ? say('noSandboxHere') : null;
}

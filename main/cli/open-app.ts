import { dirname } from 'node:path';
import { Refused } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import { appEnvironment, findElectron } from './electron-runtime';
import { runProgram } from './run-program';
import { say } from './runtime-messages';
import { whyNoSandbox } from './sandbox';

/** Opens the window with these arguments, and resolves with the app's exit code. Throws `Refused` if it cannot. */
export async function openApp(buildFolder: string, args: string[], tell: (message: Message) => void): Promise<number> {
  const packageFolder = dirname(buildFolder);
  // A packaged build runs its command line in its own executable, which already knows where the app is.
  const isPackaged = process.versions.electron !== undefined && packageFolder.endsWith('.asar');
  const executable = isPackaged ? process.execPath : findElectron(packageFolder).executable;
  const env = appEnvironment();
  const noSandbox = whyNoSandbox(executable, env);
  if (noSandbox) {
    tell(noSandbox);
  }
  const appArgs = [...(isPackaged ? [] : [packageFolder]), ...(noSandbox ? ['--no-sandbox'] : []), ...args];
  try {
    return await runProgram(executable, appArgs, { env });
  } catch (error) {
    throw new Refused(say('electronDidNotStart', { executable, cause: String(error) }));
  }
}

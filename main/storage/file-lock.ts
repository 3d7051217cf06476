import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { ensureFolder, errorCode, unlessMissing } from './durable';

/** The holder renews its lock's date this often. */
const heartbeatMs = 1000;
/** A lock that is watched for this long and not renewed is taken for a dead program's. */
const silenceMs = 3500;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) !== 'ESRCH';
  }
}

/**
 * The right to write one file, which one program has at a time.
 *
 * proper-lockfile makes and renews the lock. By itself it would leave a killed program's lock standing until its date
 * is old, which is never if the clock has been set back, and would not tell a suspended program in time that its lock
 * has been taken. So a `.holder` file beside the lock says whose it is, and a lock in the way is watched for a heartbeat.
 */
export class FileLock {
  private readonly holder = `${process.pid} ${randomUUID()} ${hostname()}`;
  private readonly holderPath: string;
  private readonly lockPath: string;
  private unlock: (() => Promise<void>) | null = null;

  /** `path` names the lock, in a folder of locks. */
  constructor(private readonly path: string) {
    this.holderPath = `${path}.holder`;
    this.lockPath = `${path}.lock`;
  }

  /** False if a running program has it. Unless told to `wait` and see, any program that may be running counts. */
  async take({ wait = true } = {}): Promise<boolean> {
    await ensureFolder(dirname(this.path));
    const deadline = performance.now() + silenceMs;
    let firstBeat: number | undefined;
    while (!(await this.tryLock())) {
      const beat = (await unlessMissing(fs.stat(this.lockPath)))?.mtimeMs;
      firstBeat ??= beat;
      if ((await this.isAbandoned()) || performance.now() > deadline) {
        await fs.rm(this.holderPath, { force: true });
        await fs.rm(this.lockPath, { force: true, recursive: true });
      } else if (!wait || (beat !== undefined && beat !== firstBeat)) {
        return false;
      } else {
        await pause(100);
      }
    }
    await fs.writeFile(this.holderPath, this.holder).catch(async (error: unknown) => {
      await this.unlock?.();
      throw error;
    });
    return true;
  }

  /** To be asked before each write. `retaken` means that another program may have had the file in the meantime. */
  async confirm(): Promise<'held' | 'retaken' | 'lost'> {
    if ((await this.readHolder()) === this.holder) {
      return this.unlock || (await this.take()) ? 'held' : 'lost';
    }
    return (await this.take()) ? 'retaken' : 'lost';
  }

  /** Never fails: a lock that cannot be removed is no longer renewed, and so keeps nobody out. */
  async release(): Promise<void> {
    if ((await this.readHolder().catch(() => this.holder)) === this.holder) {
      await fs.rm(this.holderPath, { force: true }).catch(() => undefined);
      await this.unlock?.().catch(() => undefined);
    }
    this.unlock = null;
  }

  private async tryLock(): Promise<boolean> {
    try {
      const unlock: () => Promise<void> = await lockfile.lock(this.path, {
        realpath: false,
        update: heartbeatMs,
        stale: 30 * heartbeatMs,
        onCompromised: () => (this.unlock = this.unlock === unlock ? null : this.unlock),
      });
      this.unlock = unlock;
      return true;
    } catch (error) {
      if (errorCode(error) === 'ELOCKED') {
        return false;
      }
      throw error;
    }
  }

  private readHolder(): Promise<string | null> {
    return unlessMissing(fs.readFile(this.holderPath, 'utf8'));
  }

  /** Whether the lock is an earlier one of our own, or that of a program on this computer that has ended. */
  private async isAbandoned(): Promise<boolean> {
    const holder = (await this.readHolder()) ?? '';
    return holder === this.holder || (holder.endsWith(` ${hostname()}`) && !isRunning(Number.parseInt(holder)));
  }
}

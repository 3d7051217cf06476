import { Worker } from 'node:worker_threads';
import { Refused } from '#shared/result.ts';
import type { Job, JobOptions, Jobs } from './job';
import type { JobReply, JobRequest } from './protocol';

interface Task {
  readonly name: string;
  readonly input: unknown;
  readonly background: boolean;
  /** Whether anyone still waits for it. */
  wanted: boolean;
  deaths: number;
  resolve(output: unknown): void;
  reject(error: unknown): void;
}

interface Running {
  readonly task: Task;
  readonly cancel: Int32Array;
  watchdog?: NodeJS.Timeout;
}

/** How long a cancelled job may ignore its flag before its thread is ended. */
const watchdogMs = 3000;
const mostDeaths = 2;

/**
 * Runs jobs one at a time in a worker thread, which starts when first needed, and again if it dies. Pool libraries
 * cancel a job by ending its thread, which would lose the solver's table, so this stays ours.
 */
export class JobRunner implements Jobs {
  private queue: Task[] = [];
  private running: Running | null = null;
  private worker: Worker | null = null;

  constructor(
    private readonly script: string,
    private readonly logError: (error: unknown) => void,
  ) {}

  run<Input, Output>(
    job: Job<Input, Output>,
    input: Input,
    { signal, background = false }: JobOptions = {},
  ): Promise<Output> {
    let abort = (): void => undefined;
    return new Promise<Output>((resolve, reject) => {
      signal?.throwIfAborted();
      const task: Task = { name: job.name, input, background, wanted: true, deaths: 0, resolve, reject };
      abort = () => {
        task.wanted = false;
        reject(signal?.reason);
        this.advance();
      };
      signal?.addEventListener('abort', abort);
      this.queue.push(task);
      this.advance();
    }).finally(() => signal?.removeEventListener('abort', abort));
  }

  /** Starts the next job, or asks the running one to stop if it is unwanted or in the way. */
  private advance(): void {
    this.queue = this.queue.filter(({ wanted }) => wanted);
    const urgent = this.queue.find(({ background }) => !background);
    if (this.running) {
      if (!this.running.task.wanted || (urgent && this.running.task.background)) {
        Atomics.store(this.running.cancel, 0, 1);
        this.running.watchdog ??= setTimeout(() => void this.worker?.terminate(), watchdogMs);
      }
      return;
    }
    const task = urgent ?? this.queue[0];
    if (!task) {
      // An idle worker must not keep a command from exiting.
      this.worker?.unref();
      return;
    }
    this.queue = this.queue.filter((queued) => queued !== task);
    this.running = { task, cancel: new Int32Array(new SharedArrayBuffer(4)) };
    this.worker ??= this.spawn();
    this.worker.ref();
    this.worker.postMessage({ name: task.name, input: task.input, cancel: this.running.cancel } satisfies JobRequest);
  }

  private spawn(): Worker {
    // A small young generation is collected often, which frees the pictures' large buffers before they pile up.
    return new Worker(this.script, { resourceLimits: { maxYoungGenerationSizeMb: 3 } })
      .on('message', (reply: JobReply) => this.finish(reply))
      .on('error', this.logError)
      .on('exit', () => {
        this.worker = null;
        this.finish(null);
      });
  }

  /** `reply` is null if the thread died. */
  private finish(reply: JobReply | null): void {
    if (this.running) {
      const { task, watchdog } = this.running;
      clearTimeout(watchdog);
      this.running = null;
      if (watchdog || (!reply && ++task.deaths <= mostDeaths)) {
        this.queue.unshift(task);
      } else if (reply && 'output' in reply) {
        task.resolve(reply.output);
      } else if (reply && 'refusal' in reply) {
        task.reject(new Refused(reply.refusal));
      } else {
        task.reject(new Error(reply?.error ?? `The worker died ${task.deaths} times running ${task.name}`));
      }
    }
    this.advance();
  }
}

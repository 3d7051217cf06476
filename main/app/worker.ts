import { parentPort } from 'node:worker_threads';
import { claimJob } from '#main/games/claim.ts';
import { services } from '#main/games/registry.ts';
import { foldersFor } from '#main/storage/folders.ts';
import type { Job } from '#main/worker/job.ts';
import type { JobReply, JobRequest } from '#main/worker/protocol.ts';
import { Refused } from '#shared/result.ts';
import { stackOf } from '#shared/stack-of.ts';

const jobs: Job[] = [
  claimJob(services),
  ...services.flatMap((service) => [...(service.bot ? [service.bot] : []), ...(service.jobs ?? [])]),
];
const { assets } = foldersFor(__dirname);

async function answer({ name, input, cancel }: JobRequest): Promise<JobReply> {
  try {
    const job = jobs.find((known) => known.name === name);
    if (!job) {
      return { error: `No job is called ${name}` };
    }
    return { output: await job.run(input, { assets, cancelled: () => Atomics.load(cancel, 0) !== 0 }) };
  } catch (error) {
    if (error instanceof Refused) {
      return { refusal: error.reason };
    }
    return { error: stackOf(error) };
  }
}

parentPort?.on('message', (request: JobRequest) => {
  void answer(request).then((reply) => parentPort?.postMessage(reply));
});

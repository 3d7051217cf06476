import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '#main/app/app.testing.ts';
import { JobRunner } from './job-runner';

/** Counts its runs in shared memory, and misbehaves on the first as its name says. */
const script = `
const { parentPort } = require('node:worker_threads');
parentPort.on('message', ({ name, input: runs, cancel }) => {
  const first = Atomics.add(runs, 0, 1) === 0;
  if (name === 'always dies' || (first && name === 'dies')) process.exit(1);
  while (first && (name === 'deaf' || (name === 'long' && Atomics.load(cancel, 0) === 0)));
  parentPort.postMessage(name === 'throws' ? { error: 'it broke' } : { output: name + (first ? '' : ' again') });
});`;

function start() {
  const path = join(temporaryFolder(), 'worker.cjs');
  writeFileSync(path, script);
  const runner = new JobRunner(path, (error) => onTestFinished(() => expect.unreachable(error)));
  return (name, options) => {
    const runs = new Int32Array(new SharedArrayBuffer(4));
    const done = runner.run({ name }, runs, options);
    return Object.assign(done, { started: () => expect.poll(() => runs[0], { timeout: 30_000 }).toBe(1) });
  };
}

test.each(['long', 'deaf'])('cancelling a %s job rejects it, and frees the worker for the next', async (name) => {
  const run = start();
  const control = new AbortController();
  const job = run(name, { signal: control.signal });
  await job.started();
  control.abort();
  await expect(job).rejects.toMatchObject({ name: 'AbortError' });
  expect(await run('next')).toBe('next');
});

test('a move comes before analysis, which is then run again', async () => {
  const run = start();
  const order = [];
  const analysis = run('long', { background: true });
  await analysis.started();
  await Promise.all([analysis, run('move')].map((job) => job.then((output) => order.push(output))));
  expect(order).toEqual(['move', 'long again']);
});

test('a worker that dies is replaced and its job run again, but not for ever', async () => {
  const run = start();
  expect(await run('dies')).toBe('dies again');
  await expect(run('always dies')).rejects.toThrow('died 3 times');
  await expect(run('throws')).rejects.toThrow('it broke');
  expect(await run('next')).toBe('next');
});

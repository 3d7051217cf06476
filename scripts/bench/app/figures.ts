import { itemAt } from '#shared/lists.ts';

/** The value that this part of the samples, from 0 to 1, does not exceed. */
function percentile(samples: readonly number[], part: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return itemAt(sorted, Math.max(0, Math.ceil(part * sorted.length) - 1));
}

export const median = (samples: readonly number[]) => percentile(samples, 0.5);

/** Prints a figure against its target. A missed target makes the run exit 1. */
export function report(what: string, figures: string, met: boolean): void {
  console.log(`${met ? 'met   ' : 'MISSED'} ${what}: ${figures}`);
  if (!met) {
    process.exitCode = 1;
  }
}

/** Two lists of times in milliseconds, by their medians. Without `most` there is no target. */
export function reportRatio(
  what: string,
  times: readonly number[],
  baseline: readonly number[],
  most = Infinity,
): void {
  const ratio = median(times) / median(baseline);
  const figures = `${median(times).toFixed(0)} ms against ${median(baseline).toFixed(0)} ms, ${ratio.toFixed(2)} times`;
  if (most === Infinity) {
    console.log(`       ${what}: ${figures}`);
  } else {
    report(what, `${figures} (at most ${most})`, ratio <= most);
  }
}

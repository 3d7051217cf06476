import { useEffect, useState } from 'preact/hooks';
import { ask, noticed } from '#renderer/kit/bridge.ts';
import type { Result } from '#shared/result.ts';

/**
 * The latest report of an analysis that runs in short slices, which are requested until the report is `settled`.
 * `subject` identifies the position. Null until it has a report, so one position never shows another's.
 */
export function useSlices<Report extends { readonly settled: boolean }>(
  from: 'weigh' | 'review',
  subject: string | null,
  askSlice: () => Promise<Result<Report>>,
): Report | null {
  const [latest, setLatest] = useState<{ subject: string; report: Report } | null>(null);
  useEffect(() => {
    if (subject === null) {
      return undefined;
    }
    let wanted = true;
    const follow = async (): Promise<void> => {
      const slice = await askSlice();
      if (wanted && slice.ok) {
        setLatest({ subject, report: slice.value });
        void (slice.value.settled || follow());
      } else if (wanted && !slice.ok && slice.code !== 'stale') {
        noticed(slice);
      }
    };
    void follow();
    return () => {
      wanted = false;
      void ask('connect4:rest', { from });
    };
  }, [subject]);
  return latest?.subject === subject ? latest.report : null;
}

import { useEffect, useState } from 'preact/hooks';
import { ask, noticed } from '#renderer/kit/bridge.ts';
import type { ColumnVerdicts } from '#shared/games/connect4/analysis/columns.ts';
import type { Result } from '#shared/result.ts';

/**
 * The latest ratings of the columns, which come in short slices that are requested until they are `settled`. `subject`
 * identifies the position. Null until it has ratings, so one position never shows another's.
 */
export function useRatings(
  subject: string | null,
  askSlice: () => Promise<Result<ColumnVerdicts>>,
): ColumnVerdicts | null {
  const [latest, setLatest] = useState<{ subject: string; ratings: ColumnVerdicts } | null>(null);
  useEffect(() => {
    if (subject === null) {
      return undefined;
    }
    let wanted = true;
    const follow = async (): Promise<void> => {
      const slice = await askSlice();
      if (wanted && slice.ok) {
        setLatest({ subject, ratings: slice.value });
        void (slice.value.settled || follow());
      } else if (wanted && !slice.ok && slice.code !== 'stale') {
        noticed(slice);
      }
    };
    void follow();
    return () => {
      wanted = false;
      void ask('connect4:rest', {});
    };
  }, [subject]);
  return latest?.subject === subject ? latest.ratings : null;
}

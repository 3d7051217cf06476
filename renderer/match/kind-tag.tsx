import { t } from '#renderer/kit/session.ts';
import type { MatchKind } from '#shared/contract/snapshot.ts';
import { say } from './messages';

/** Labels a match whose result does not count in anyone's statistics. */
export function KindTag({ kind }: { kind: MatchKind }) {
  return kind === 'normal' ? null : (
    <span class="tag" title={t(say(`${kind}Note`))}>
      {t(say(kind))}
    </span>
  );
}

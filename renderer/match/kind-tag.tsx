import { t } from '#renderer/session.ts';
import type { MatchKind } from '#shared/game/snapshot.ts';
import { say } from './messages';

/** Marks a game that counts for nobody. */
export function KindTag({ kind }: { kind: MatchKind }) {
  return kind === 'normal' ? null : (
    <span class="tag" title={t(say(`${kind}Note`))}>
      {t(say(kind))}
    </span>
  );
}

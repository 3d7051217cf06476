import { Button } from '#renderer/kit/button.tsx';
import { focusBoard } from '#renderer/kit/focus.ts';
import { t } from '#renderer/kit/session.ts';
import type { MatchClient } from '#renderer/match/client.ts';
import { following } from '#shared/games/rullo/rules/hint.ts';
import { hintInWords, nudgeInWords, type Explanation } from '#shared/games/rullo/rules/hint-words.ts';
import type { RulloView } from '#shared/games/rullo/rules/view.ts';
import type { RulloAction } from '#shared/games/rullo/schemas.ts';
import { say as sayLearn } from './learn/messages';
import { say } from './messages';

/** Does what the hint says. A switch may end the game, and then the lock after it is skipped. */
export async function followHint(view: RulloView, match: MatchClient<RulloAction>): Promise<void> {
  for (const action of view.hint ? following(view.hint, view) : []) {
    if (!(await match.act(action)) || match.snapshot.results) {
      return;
    }
  }
}

/** The nudge or the hint on show, in words; null if there is neither. */
export function helpOnShow({ puzzle, nudge, hint, on }: RulloView): Explanation | null {
  return hint ? hintInWords(puzzle, hint, on) : nudge && nudgeInWords(puzzle, nudge);
}

/** In a lesson the player makes the move, and is told how in place of the button that would make it. */
export function HintCard({ view, match }: { view: RulloView; match: MatchClient<RulloAction> | null }) {
  const words = helpOnShow(view);
  if (!words) {
    return null;
  }
  const { hint, source } = view;
  const press = () => {
    focusBoard();
    return match && (hint ? followHint(view, match) : match.act({ type: 'hint' }));
  };
  const action =
    hint && source === 'lesson' ? (
      <p class="soft">{t(sayLearn(hint.on ? 'howToLock' : 'howToSwitch'))}</p>
    ) : (
      <Button label={say(hint ? 'follow' : 'showCell')} look="primary" keyHint={hint ? 'F' : 'H'} onClick={press} />
    );
  return (
    <div class="card stack tight rullo-note" role="group" aria-label={t(say('hint'))}>
      <p>
        <span class="rullo-topic">{t(words.name)}</span> <strong>{t(words.why)}</strong>
      </p>
      <p class="soft">{t(words.advice)}</p>
      {match && action}
    </div>
  );
}

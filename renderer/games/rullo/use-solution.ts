import { useState } from 'preact/hooks';
import { attempt } from '#renderer/kit/bridge.ts';
import type { MatchClient } from '#renderer/match/client.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { metLines } from '#shared/games/rullo/rules/puzzle.ts';
import type { RulloView } from '#shared/games/rullo/rules/view.ts';
import { say } from './messages';

/**
 * After a loss, toggles between the solution and the player's own board. `view` is the solution, while it is on show.
 */
export function useSolution({ matchId, view: own, results }: Snapshot<RulloView>, match: MatchClient | null) {
  const [view, setView] = useState<RulloView | null>(null);
  if (!match || results?.[0]?.outcome !== 'lost') {
    return null;
  }
  const toggle = async () => {
    const asked = view ? null : await attempt('rullo:solution', { matchId });
    const on = asked?.ok ? asked.value : null;
    setView(
      on && {
        ...own,
        on,
        locked: on.map(() => false),
        met: metLines(own.puzzle, on),
        nudge: null,
        hint: null,
        ending: 'solved',
      },
    );
    match.tell([say(on ? 'solutionShown' : 'ownBoardShown')]);
  };
  return { view, toggle };
}

import { attempt } from '#renderer/kit/bridge.ts';
import { Button, type ButtonProps } from '#renderer/kit/button.tsx';
import { t } from '#renderer/kit/session.ts';
import type { MatchClient } from '#renderer/match/client.ts';
import { StreakNow } from '#renderer/players/calendar.tsx';
import { say as sayPlayers } from '#renderer/players/messages.ts';
import { stageAfter, stageCalled } from '#shared/games/rullo/course/course.ts';
import { isLearning } from '#shared/games/rullo/game.ts';
import { sayTechnique } from '#shared/games/rullo/messages.ts';
import { isPreset } from '#shared/games/rullo/presets.ts';
import type { RulloView } from '#shared/games/rullo/rules/view.ts';
import type { Message } from '#shared/words/message.ts';
import { say as sayLearn } from './learn/messages';
import { startOrResume } from './learn/start';
import { say } from './messages';

/** Another puzzle of the same preset, with the same options. */
async function startAnother({ source, range, movesLeft, points, sums, solver, aids }: RulloView): Promise<void> {
  const last = await attempt('match:choices', { game: 'rullo' });
  const kept = last.ok && typeof last.value.options === 'object' ? last.value.options : {};
  const extras = { limit: movesLeft !== null, points: points !== null, sums, solver, aids };
  const options = { ...kept, source, ...(source === 'basic' ? {} : { extras, range }) };
  await attempt('match:start', { game: 'rullo', choices: { options, seats: [{ kind: 'person' }] } });
}

/** What follows a finished game: another of its preset, or after a win the next lesson or rung. */
export function nextPuzzle(view: RulloView): { label: Message; start: () => Promise<void> } | null {
  if (isPreset(view.source)) {
    return { label: say('next'), start: () => startAnother(view) };
  }
  const stage = stageCalled(view.stage);
  const next = stage && view.ending === 'won' && stageAfter(stage);
  return next
    ? { label: sayLearn(next.rung === 0 ? 'nextLesson' : 'next'), start: () => startOrResume({ stage: next.id }) }
    : null;
}

export function LearnButton({ match, look }: { match: MatchClient; look: ButtonProps['look'] }) {
  return <Button label={sayPlayers('learn')} icon="cap" look={look} onClick={() => match.exitTo('learn')} />;
}

/** In the ending: what the win adds to the player's progress, and the way on. */
export function Onward({ view, match }: { view: RulloView; match: MatchClient }) {
  const next = nextPuzzle(view);
  const won = view.ending === 'won' ? stageCalled(view.stage) : undefined;
  return (
    <>
      {won?.rung === 0 && <p>{t(sayLearn('learnt', { name: sayTechnique(won.technique) }))}</p>}
      {view.source === 'daily' && <StreakNow game="rullo" />}
      {next && <Button label={next.label} look="primary" keyHint="N" onClick={next.start} />}
      {isLearning(view.source) && (
        <LearnButton match={match} look={!next && view.ending === 'won' ? 'primary' : 'plain'} />
      )}
    </>
  );
}

import { Button } from '#renderer/kit/button.tsx';
import { useKeys } from '#renderer/kit/use-keys.ts';
import type { MatchClient } from '#renderer/match/client.ts';
import { restart } from '#renderer/match/match-actions.tsx';
import { say as sayMatch } from '#renderer/match/messages.ts';
import { startAction } from '#renderer/match/seats-editor.tsx';
import type { ClassAction, ClassView } from '#shared/games/oca/class/types.ts';
import { sayCommand } from '#shared/protocol/messages.ts';
import type { Value } from '#shared/words/message.ts';
import { showReport } from '../report/open';
import { say } from './messages';

/** What the teacher may call up in place of the game. */
export type Panel = 'review' | 'teams' | null;

function nextLabel({ phase, paused, question, questions }: ClassView, panel: Panel): Value {
  if (panel || paused) {
    return say(panel ? 'done' : 'resume');
  }
  if (phase === 'moving') {
    return say(question + 1 < questions ? 'nextQuestion' : 'toPodium');
  }
  return phase === 'gathering' ? startAction.label : say(phase === 'asking' ? 'reveal' : 'moveTokens');
}

interface ControlsProps {
  readonly view: ClassView;
  readonly match: MatchClient<ClassAction>;
  readonly panel: Panel;
  readonly onPanel: (panel: Panel) => void;
  readonly onNext: () => void;
  readonly onPause: () => void;
}

/** The teacher's buttons. The one for going on stays in its place from start to end. */
export function Controls({ view, match, panel, onPanel, onNext, onPause }: ControlsProps) {
  const { phase, paused, devices, teacher } = view;
  const answers = teacher?.answers ?? [];
  const close = answers.filter((answer) => answer.close && !answer.right).length;
  const isPlain = !panel && !paused && phase !== 'gathering';
  const maySkip = isPlain && phase !== 'moving';
  const mayReview = isPlain && answers.length > 0;
  const skip = () => void match.direct({ type: 'skip' });
  useKeys(({ key }) => {
    const act = { s: maySkip && skip, r: mayReview && (() => onPanel('review')), escape: panel && onNext }[
      key.toLowerCase()
    ];
    if (act) {
      act();
    }
    return Boolean(act);
  });
  return (
    <div class="class-controls" data-remote>
      {mayReview && (
        <Button
          label={close > 0 ? say('reviewClose', { count: close }) : say('review')}
          icon="pencil"
          look={close > 0 ? 'plain' : 'quiet'}
          onClick={() => onPanel('review')}
        />
      )}
      {isPlain && phase === 'moving' && (
        <Button label={say('back')} icon="back" look="quiet" onClick={() => match.direct({ type: 'back' })} />
      )}
      {maySkip && <Button label={say('skip')} icon="last" look="quiet" onClick={skip} />}
      {isPlain && <Button label={say('pause')} icon="pause" look="quiet" onClick={onPause} />}
      {isPlain && devices !== 'none' && (
        <Button label={say('teams')} icon="person" look="quiet" onClick={() => onPanel('teams')} />
      )}
      <div key="next" class="class-next">
        <Button label={nextLabel(view, panel)} icon="forward" look="primary" onClick={onNext} />
      </div>
    </div>
  );
}

export function EndControls({ match }: { match: MatchClient<ClassAction> }) {
  return (
    <div class="class-controls" data-remote>
      <Button label={sayMatch('playAgain')} icon="restart" look="quiet" onClick={() => restart(match)} />
      <Button label={sayCommand('newGame')} icon="plus" look="quiet" onClick={() => match.exitTo('newGame')} />
      <div class="class-next">
        <Button label={say('report')} icon="chart" look="primary" onClick={() => showReport(match.snapshot.matchId)} />
      </div>
    </div>
  );
}

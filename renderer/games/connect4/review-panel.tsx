import type { ComponentChildren } from 'preact';
import { Button } from '#renderer/kit/button.tsx';
import { Icon } from '#renderer/kit/icon.tsx';
import { SeatToken } from '#renderer/kit/seat-token.tsx';
import { t } from '#renderer/kit/session.ts';
import { outcomeOf } from '#shared/games/connect4/analysis/verdict.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from './messages';
import type { Reviewing } from './use-review';

export function stepTitle({ step, moves }: Reviewing): Message {
  return step < moves.length ? say('moveTitle', { move: step + 1, moves: moves.length }) : say('endTitle');
}

function summary({ moves, settled, turning }: Reviewing): Message | null {
  if (!settled) {
    return say('stillWorking');
  }
  if (turning >= 0) {
    return null;
  }
  return say(moves.every(({ before }) => outcomeOf(before) !== null) ? 'noSlip' : 'noProvenSlip');
}

function Line({ what, verdict, children }: { what: Message; verdict: Message; children: ComponentChildren }) {
  return (
    <div class="connect4-choice">
      {children}
      <div>
        <strong>{t(what)}</strong>
        <div class="soft">{t(verdict)}</div>
      </div>
    </div>
  );
}

interface ReviewPanelProps {
  readonly reviewing: Reviewing;
  readonly onPlayOn: () => unknown;
  readonly onClose: () => void;
}

export function ReviewPanel({ reviewing, onPlayOn, onClose }: ReviewPanelProps) {
  const { step, moves, view, remark, turning, goTo } = reviewing;
  const note = summary(reviewing);
  return (
    <div class="card stack tight connect4-review">
      <div class="row">
        <h2 class="grow">{t(say('reviewTitle'))}</h2>
        <Button label={say('closeReview')} icon="close" iconOnly look="quiet" onClick={onClose} />
      </div>
      <div class="connect4-stepper">
        <Button
          label={say('previousMove')}
          icon="back"
          iconOnly
          repeats
          disabled={step === 0}
          onClick={() => goTo(step - 1)}
        />
        <h3>{t(stepTitle(reviewing))}</h3>
        <Button
          label={say('nextMove')}
          icon="forward"
          repeats
          iconOnly
          disabled={step === moves.length}
          onClick={() => goTo(step + 1)}
        />
      </div>
      <div class="stack tight connect4-remark" aria-live="polite">
        {remark && (
          <Line {...remark.played}>
            <SeatToken seat={view.toMove ?? 0} />
          </Line>
        )}
        {remark?.slip && (
          <>
            <p class="problem">{t(remark.slip.loss)}</p>
            <Line {...remark.slip.better}>
              <Icon shape="check" />
            </Line>
          </>
        )}
        {note && <p class="soft">{t(note)}</p>}
      </div>
      <Button label={say('playOn')} look="primary" disabled={view.toMove === null} onClick={onPlayOn} />
      <Button
        label={say('toTurningPoint')}
        look="quiet"
        disabled={turning < 0 || step === turning}
        onClick={() => goTo(turning)}
      />
    </div>
  );
}

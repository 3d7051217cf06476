import { Button } from '#renderer/kit/button.tsx';
import { t } from '#renderer/kit/session.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { say } from './messages';

interface ProposalCardProps {
  readonly proposal: NonNullable<Snapshot['proposal']>;
  readonly onAnswer: (agree: boolean) => unknown;
}

/** What someone asks the others to allow. It takes no focus, so that a press meant for the board answers nothing. */
export function ProposalCard({ proposal: { question, part }, onAnswer }: ProposalCardProps) {
  return (
    <div class="card row proposal">
      <p class="grow" role="alert">
        <strong>{t(question)}</strong> {part !== 'decides' && t(say('awaitsAnswer'))}
      </p>
      {part === 'decides' && <Button label={say('allow')} look="primary" onClick={() => onAnswer(true)} />}
      {part !== 'watches' && (
        <Button label={say(part === 'asks' ? 'withdraw' : 'turnDown')} onClick={() => onAnswer(false)} />
      )}
    </div>
  );
}

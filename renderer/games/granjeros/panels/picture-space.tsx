import { attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { confirm } from '#renderer/kit/dialog.tsx';
import { t } from '#renderer/kit/session.ts';
import { sizeOf } from '#shared/games/granjeros/art/picture-space.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from '../messages';

export interface Amount {
  readonly count: number;
  readonly bytes: number;
}

export function amountOf({ count, bytes }: Amount): Message {
  return count === 0 ? say('none') : say('amount', { count, size: sizeOf(bytes) });
}

interface PictureSpaceProps {
  readonly title: Message;
  /** Null for all the player's games. */
  readonly matchId: string | null;
  /** Undefined until it is known. */
  readonly amount: Amount | undefined;
  onCleared(): void;
}

/** The disk space that some pictures take, and a button that deletes them after asking. */
export function PictureSpace({ title, matchId, amount, onCleared }: PictureSpaceProps) {
  const whose = matchId === null ? 'all' : 'game';
  const clear = async (known: Amount) => {
    const body = <p>{t(say('clearWarning', { amount: amountOf(known) }))}</p>;
    if (await confirm({ title: say(`${whose}Question`), body, action: { label: say('clear'), look: 'danger' } })) {
      await (matchId === null
        ? attempt('granjeros:clearAllPictures', {})
        : attempt('granjeros:clearPictures', { matchId }));
      onCleared();
    }
  };
  return (
    <div class="granjeros-space" role="group" aria-label={t(title)} aria-busy={!amount}>
      <p>
        <strong>{t(title)}</strong>
        {/* Only a deletion is read out: the count changes every moment while missing pictures are drawn. */}
        <span aria-live={amount?.count ? 'off' : 'polite'}>{amount ? t(amountOf(amount)) : '…'}</span>
      </p>
      <Button
        label={say('clearAfterAsking')}
        icon="trash"
        disabled={!amount?.count}
        onClick={() => amount && clear(amount)}
      />
    </div>
  );
}

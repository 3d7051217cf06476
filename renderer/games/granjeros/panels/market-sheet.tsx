import { Button } from '#renderer/kit/button.tsx';
import { focusBoard } from '#renderer/kit/focus.ts';
import { t } from '#renderer/kit/session.ts';
import type { GranjerosSetup } from '#shared/games/granjeros/types.ts';
import { say } from '../messages';
import { MarketPreview } from '../setup/market-preview';

/**
 * The crops and destinations read from a user's files. Their game has already started, so this stands beside the board
 * rather than in a dialog.
 */
export function MarketSheet({ setup, onClose }: { setup: GranjerosSetup; onClose: () => void }) {
  const close = () => {
    focusBoard();
    onClose();
  };
  return (
    <section class="card granjeros-sheet" aria-label={t(say('files'))} tabIndex={0}>
      <Button label={say('closePreview')} icon="close" iconOnly look="quiet" onClick={close} />
      <strong>{t(say('files'))}</strong>
      <MarketPreview setup={setup} brief />
    </section>
  );
}

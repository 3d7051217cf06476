import { MoreMenu } from '#renderer/kit/more-menu.tsx';
import type { Value } from '#shared/words/message.ts';
import { say } from './messages';

/** A button that offers the two kinds of sheet that a pack or the template can be saved as. */
export function SaveAs({ label, save }: { label: Value; save: (as: 'xlsx' | 'csv') => unknown }) {
  const items = (['xlsx', 'csv'] as const).map((as) => ({
    label: say(as),
    icon: 'share' as const,
    onChoose: () => save(as),
  }));
  return <MoreMenu items={items} labelled={{ label, icon: 'share' }} />;
}

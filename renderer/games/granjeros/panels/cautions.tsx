import { Icon } from '#renderer/kit/icon.tsx';
import { t } from '#renderer/kit/session.ts';
import type { Message } from '#shared/words/message.ts';

/** Warnings, each with an icon. With the role `status`, one that is added later is read out. */
export function Cautions({ of, role }: { of: readonly Message[]; role?: 'status' }) {
  return (
    <div class="stack tight granjeros-cautions" role={role}>
      {of.map((caution, index) => (
        <p key={index}>
          <Icon shape="warning" />
          {t(caution)}
        </p>
      ))}
    </div>
  );
}

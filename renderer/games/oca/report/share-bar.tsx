import { t } from '#renderer/kit/session.ts';
import { say } from './messages';

/** The part that was right, as a percentage and a bar. */
export function ShareBar({ share }: { share: number | null }) {
  if (share === null) {
    return <span>–</span>;
  }
  const tone = share < 0.5 ? 'bad' : share < 0.75 ? 'warning' : 'good';
  return (
    <span class={`oca-report-share ${tone}`}>
      <strong>{t(say('percent', { share }))}</strong>
      <span class="oca-report-bar">
        <span style={{ width: `${share * 100}%` }} />
      </span>
    </span>
  );
}

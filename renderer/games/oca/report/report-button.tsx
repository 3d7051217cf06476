import { Button } from '#renderer/kit/button.tsx';
import { say } from '#renderer/library/messages.ts';
import { showReport } from './open';

export function ReportButton({ matchId }: { matchId: string }) {
  return <Button label={say('report')} icon="chart" onClick={() => showReport(matchId)} />;
}

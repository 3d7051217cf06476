import { useState } from 'preact/hooks';
import { ask, attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { Dialog, Scroll, showDialog } from '#renderer/kit/dialog.tsx';
import { Choice } from '#renderer/kit/fields.tsx';
import { Progress } from '#renderer/kit/form.tsx';
import { notify } from '#renderer/kit/notices.ts';
import { Empty } from '#renderer/kit/screen.tsx';
import { t } from '#renderer/kit/session.ts';
import { say as sayReport } from '#shared/games/oca/report/messages.ts';
import type { Report } from '#shared/games/oca/report/report.ts';
import { missedIn, questionResults } from '#shared/games/oca/report/results.ts';
import type { Result } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from './messages';
import { QuestionResults } from './question-results';
import { printReport } from './report-sheets';
import { ResultsTable } from './results-table';
import { aboutOf, notesOf, overallOf, tablesOf } from './sections';
import './report.css';

interface ReportProps {
  readonly matchId: string;
  readonly report: Report;
  readonly close: () => void;
}

function Actions({ matchId, report, close }: ReportProps) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Message | null>(null);
  const run = async <T,>(request: Promise<Result<T>>, done: (value: T) => unknown) => {
    setBusy(true);
    const result = await request;
    setBusy(false);
    setProblem(result.ok ? null : result.reason);
    if (result.ok) {
      done(result.value);
    }
  };
  const save = () => run(ask('oca:exportReport', { matchId }), ({ saved }) => saved && notify(say('exported'), 'info'));
  const count = missedIn(report.answers).length;
  return (
    <>
      {problem && (
        <p class="problem" role="alert">
          {t(problem)}
        </p>
      )}
      <div class="row">
        <Button label={say('export')} icon="share" disabled={busy} onClick={save} />
        <Button label={say('print')} icon="print" onClick={() => printReport(report)} />
        <div class="grow">{busy && <Progress />}</div>
        {count > 0 && (
          <Button
            label={say('playMissed', { count })}
            icon="restart"
            look="primary"
            disabled={busy}
            onClick={() => run(ask('oca:playMissed', { matchId }), close)}
          />
        )}
      </div>
    </>
  );
}

/** It may be opened on a projector, so it starts on the questions, which name nobody. */
function Results({ report }: { report: Report }) {
  const [shown, show] = useState<number | null>(null);
  const tables = tablesOf(report);
  const table = shown === null ? undefined : tables[shown];
  const questions = sayReport('questions');
  return (
    <>
      <div class="oca-report-head">
        <div class="grow">
          <p class="oca-report-overall">{overallOf(report)}</p>
          <p class="soft">{aboutOf(report)}</p>
        </div>
        <Choice<number | null>
          label={say('show')}
          value={shown}
          options={[{ value: null, label: questions }, ...tables.map(({ label }, value) => ({ value, label }))]}
          onChange={show}
        />
      </div>
      <Scroll key={shown} label={table?.label ?? questions}>
        {table ? (
          <ResultsTable report={report} results={table.results} />
        ) : (
          <>
            <p class="soft">{notesOf(report)}</p>
            <QuestionResults results={questionResults(report)} />
          </>
        )}
      </Scroll>
    </>
  );
}

export async function showReportDialog(matchId: string): Promise<void> {
  const loaded = await attempt('oca:report', { matchId });
  if (!loaded.ok) {
    return;
  }
  const report = loaded.value;
  await showDialog((close) => (
    <Dialog title={sayReport('reportOf', { title: report.title })} onClose={close}>
      {report.answers.length === 0 ? (
        <Empty title={say('emptyTitle')} text={say('emptyText')} />
      ) : (
        <>
          <Results report={report} />
          <Actions matchId={matchId} report={report} close={close} />
        </>
      )}
    </Dialog>
  ));
}

import { Fragment } from 'preact';
import { showDialog } from '#renderer/kit/dialog.tsx';
import { t } from '#renderer/kit/session.ts';
import { PrintDialog } from '#renderer/print/print-dialog.tsx';
import { Sheet } from '#renderer/print/sheet.tsx';
import { say as sayReport } from '#shared/games/oca/report/messages.ts';
import type { Report } from '#shared/games/oca/report/report.ts';
import { questionResults } from '#shared/games/oca/report/results.ts';
import { say } from './messages';
import { QuestionResults } from './question-results';
import { ResultsTable } from './results-table';
import { aboutOf, notesOf, overallOf, tablesOf } from './sections';

function QuestionSheet({ report }: { report: Report }) {
  return (
    <Sheet title={sayReport('reportOf', { title: report.title })} subtitle={aboutOf(report)}>
      <p>
        <strong>{overallOf(report)}.</strong> {notesOf(report)}
      </p>
      <QuestionResults results={questionResults(report)} whole />
    </Sheet>
  );
}

function ResultSheet({ report }: { report: Report }) {
  return (
    <Sheet title={say('resultsOf', { title: report.title })} subtitle={aboutOf(report)}>
      {tablesOf(report).map(({ label, results }) => (
        <Fragment key={label.key}>
          <h2 class="oca-report-section">{t(label)}</h2>
          <ResultsTable report={report} results={results} onPaper />
        </Fragment>
      ))}
    </Sheet>
  );
}

/** Names start on a page of their own, so that the questions can be handed round. */
export function printReport(report: Report): Promise<void> {
  const parts = [
    { label: say('questionsOnly'), sheets: <QuestionSheet report={report} /> },
    { label: say('resultsOnly'), sheets: <ResultSheet report={report} /> },
  ];
  const name = sayReport('reportOf', { title: report.title });
  return showDialog((close) => <PrintDialog title={say('printReport')} name={name} parts={parts} onClose={close} />);
}

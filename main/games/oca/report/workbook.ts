import type { CellToWrite, SheetToWrite } from '#main/files/office/write-xlsx.ts';
import { say as sayReport } from '#shared/games/oca/report/messages.ts';
import type { Report } from '#shared/games/oca/report/report.ts';
import {
  namedAnswers,
  playerResults,
  questionResults,
  teamResults,
  type Score,
} from '#shared/games/oca/report/results.ts';
import { itemAt } from '#shared/lists.ts';
import type { Language, Message } from '#shared/words/message.ts';
import { translate } from '#shared/words/translate.ts';
import { say } from './messages';

type Column<Row> = readonly [heading: Message, width: number, cell: (row: Row) => CellToWrite | undefined];

const scoreColumns: Column<Score>[] = [
  [sayReport('right'), 10, ({ right }) => right],
  [sayReport('wrong'), 10, ({ wrong }) => wrong],
  [sayReport('unanswered'), 14, ({ unanswered }) => unanswered],
  [sayReport('share'), 14, ({ share }) => (share === null ? null : { value: share, format: '0%' })],
];
const questionColumns: Column<{ number: number; text: string }>[] = [
  [sayReport('number'), 6, ({ number }) => number],
  [sayReport('question'), 60, ({ text }) => text],
];

/** The report as a workbook's sheets. Those for teams and for players are left out of a game that has none. */
export function reportSheets(report: Report, language: Language): SheetToWrite[] {
  const sheet = <Row>(name: Message, rows: readonly Row[], columns: readonly Column<NoInfer<Row>>[]): SheetToWrite => ({
    name: translate(name, language),
    widths: columns.map(([, width]) => width),
    rows: [
      columns.map(([heading]) => translate(heading, language)),
      ...rows.map((row) => columns.map(([, , cell]) => cell(row) ?? null)),
    ],
  });
  const [hasTeams, hasPlayers] = [report.teams.length > 0, report.players.length > 0];
  const teamColumn: Column<{ team?: string | null }>[] = hasTeams ? [[sayReport('team'), 20, ({ team }) => team]] : [];
  const questions = questionResults(report);
  const wrong = questions.flatMap((question) => question.wrongAnswers.map((answer) => ({ ...question, ...answer })));
  const answers = namedAnswers(report).map((answer, index) => ({
    ...answer,
    number: itemAt(report.answers, index).question + 1,
    text: answer.question,
  }));

  const teamSheet = sheet(sayReport('teams'), teamResults(report), [
    [sayReport('place'), 8, ({ place }) => place],
    [sayReport('team'), 20, ({ name }) => name],
    [sayReport('points'), 10, ({ points }) => points],
    ...scoreColumns,
  ]);
  const playerSheet = sheet(sayReport(hasTeams ? 'pupils' : 'players'), playerResults(report, language), [
    [sayReport('name'), 30, ({ name }) => name],
    ...teamColumn,
    ...scoreColumns,
  ]);
  return [
    sheet(sayReport('questions'), questions, [
      ...questionColumns,
      [sayReport('key'), 30, ({ key }) => key],
      ...scoreColumns,
      [say('explanation'), 60, ({ explanation }) => explanation],
    ]),
    sheet(sayReport('wrongAnswers'), wrong, [
      ...questionColumns,
      [say('given'), 30, ({ given }) => given],
      [say('count'), 8, ({ count }) => count],
    ]),
    ...(hasTeams ? [teamSheet] : []),
    ...(hasPlayers ? [playerSheet] : []),
    sheet(say('answers'), answers, [
      ...questionColumns,
      [sayReport('name'), 30, ({ player }) => player],
      ...teamColumn,
      [say('given'), 30, ({ given }) => given],
      [say('isRight'), 16, ({ right }) => Number(right)],
    ]),
  ];
}

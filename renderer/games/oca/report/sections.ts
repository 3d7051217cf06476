// What the report says of itself, and its tables, on screen and on paper alike.
import { language, t } from '#renderer/kit/session.ts';
import { say as sayReport } from '#shared/games/oca/report/messages.ts';
import type { Report } from '#shared/games/oca/report/report.ts';
import { playerResults, scoreOf, teamResults } from '#shared/games/oca/report/results.ts';
import { say } from './messages';

export function aboutOf({ played, questions, finished }: Report): string {
  const date = new Date(played).toLocaleDateString(language.value, { dateStyle: 'long' });
  return t(say('about', { date, questions: questions.length, finished: String(finished) }));
}

export function overallOf({ answers }: Report): string {
  const { share, right, total } = scoreOf(answers);
  return t(say('overall', { share: share ?? 0, right, total }));
}

export function notesOf({ computers }: Report): string {
  return [say('mostMissedFirst'), ...(computers ? [say('withoutComputers')] : [])].map(t).join(' ');
}

/** The teams' results and the players', of which a game may have either or both. */
export function tablesOf(report: Report) {
  const tables = [
    { label: sayReport('teams'), results: teamResults(report) },
    {
      label: sayReport(report.teams.length > 0 ? 'pupils' : 'players'),
      results: playerResults(report, language.value),
    },
  ];
  return tables.filter(({ results }) => results.length > 0);
}

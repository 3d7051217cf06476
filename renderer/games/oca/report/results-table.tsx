import { useState } from 'preact/hooks';
import { Icon } from '#renderer/kit/icon.tsx';
import { t } from '#renderer/kit/session.ts';
import { say as sayReport } from '#shared/games/oca/report/messages.ts';
import type { Report } from '#shared/games/oca/report/report.ts';
import { missedIn, scoreOf, type OwnResult } from '#shared/games/oca/report/results.ts';
import { itemAt } from '#shared/lists.ts';
import { say } from './messages';
import { ShareBar } from './share-bar';

/** Where the teacher ticks the teams, nobody can fail to answer. */
function countsOf({ players }: Report, ofTeams: boolean) {
  const counts = ['points', 'right', 'wrong', 'unanswered'] as const;
  return counts.slice(ofTeams ? 0 : 1, players.length > 0 ? undefined : -1);
}

/** The questions that one player or team missed, with what the player gave, or how much of the team had it. */
function Misses({ report, result: { answers, place } }: { report: Report; result: OwnResult }) {
  return (
    <ul class="plain-list oca-report-misses">
      {missedIn(answers).map((index) => {
        const { text, key } = itemAt(report.questions, index);
        const own = answers.filter(({ question }) => question === index);
        const { right, total } = scoreOf(own);
        const given = own.filter((answer) => !answer.right).map((answer) => answer.given ?? sayReport('unanswered'));
        return (
          <li key={index}>
            <span>
              <strong>{index + 1}.</strong> {text}
            </span>
            <span>
              <Icon shape="close" />
              <span class="for-screen-readers">{t(sayReport('wrong'))}: </span>
              {t(place === undefined ? given : say('missedBy', { missed: total - right, total }))}
            </span>
            <span>
              <Icon shape="check" />
              <span class="for-screen-readers">{t(sayReport('key'))}: </span>
              {key}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

interface ResultsTableProps {
  readonly report: Report;
  readonly results: readonly OwnResult[];
  /** Lists the numbers of the questions missed, where on screen a name opens onto them. */
  readonly onPaper?: boolean;
}

function ResultRow({ report, result, onPaper }: Omit<ResultsTableProps, 'results'> & { result: OwnResult }) {
  const [open, setOpen] = useState(false);
  const { name, team, place, share, answers } = result;
  const missed = missedIn(answers);
  const counts = countsOf(report, place !== undefined);
  const labels = 1 + Number(place !== undefined) + Number(team !== undefined);
  return (
    <>
      <tr>
        {place !== undefined && <td class="number">{place}</td>}
        <th scope="row">
          {onPaper || missed.length === 0 ? (
            <bdi>{name}</bdi>
          ) : (
            <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
              <Icon shape="forward" />
              <bdi>{name}</bdi>
            </button>
          )}
        </th>
        {team !== undefined && <td>{team}</td>}
        {counts.map((count) => (
          <td key={count} class="number">
            {result[count]}
          </td>
        ))}
        <td>
          <ShareBar share={share} />
        </td>
        {onPaper && place === undefined && (
          <td class="oca-report-note">{missed.map((index) => index + 1).join(', ')}</td>
        )}
      </tr>
      {open && (
        <tr class="oca-report-opened">
          <td colSpan={labels + counts.length + 1}>
            <Misses report={report} result={result} />
          </td>
        </tr>
      )}
    </>
  );
}

/** A row for each player, or for each team. */
export function ResultsTable({ results, ...rest }: ResultsTableProps) {
  const ofTeams = results.some(({ place }) => place !== undefined);
  return (
    <table class="oca-report-table">
      <thead>
        <tr>
          {ofTeams && <th class="number">{t(sayReport('place'))}</th>}
          <th>{t(sayReport(ofTeams ? 'team' : 'name'))}</th>
          {results.some(({ team }) => team !== undefined) && <th class="team">{t(sayReport('team'))}</th>}
          {countsOf(rest.report, ofTeams).map((count) => (
            <th key={count} class="number">
              {t(sayReport(count))}
            </th>
          ))}
          <th class="share">{t(sayReport('share'))}</th>
          {rest.onPaper && !ofTeams && <th>{t(sayReport('missed'))}</th>}
        </tr>
      </thead>
      <tbody>
        {results.map((result, index) => (
          <ResultRow key={index} result={result} {...rest} />
        ))}
      </tbody>
    </table>
  );
}

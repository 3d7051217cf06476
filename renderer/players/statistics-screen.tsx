import { attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { confirm, Scroll } from '#renderer/kit/dialog.tsx';
import { useDroppedFocus } from '#renderer/kit/focus.ts';
import { Progress } from '#renderer/kit/form.tsx';
import { Icon } from '#renderer/kit/icon.tsx';
import { Empty, ScreenBar } from '#renderer/kit/screen.tsx';
import { duration, player, t } from '#renderer/kit/session.ts';
import { useLoaded } from '#renderer/kit/use-loaded.ts';
import type { Counts, GameStatistics } from '#shared/players/statistics.ts';
import { sayCommand } from '#shared/protocol/messages.ts';
import type { Value } from '#shared/words/message.ts';
import { HistoryChart } from './history-chart';
import { say } from './messages';

const columns = ['played', 'won', 'lost', 'draw', 'streak', 'longestStreak'] as const;

const figure = (counts: Counts, column: (typeof columns)[number]) => t({ ...counts, ...counts.outcomes }[column]);

/** Erases one game's statistics, or with null every game's, after asking. */
async function reset(game: string | null, name: Value): Promise<void> {
  const title = say('resetTitle', { game: name });
  if (await confirm({ title, body: <p>{t(say('resetText'))}</p>, action: { label: say('reset'), look: 'danger' } })) {
    await attempt('statistics:reset', { game });
  }
}

interface Listing {
  readonly title: Value;
  readonly art: string;
}

function GameCard({
  listing: { title, art },
  statistics: { game, total, categories, history },
  reload,
}: {
  listing: Listing;
  statistics: GameStatistics;
  reload: () => void;
}) {
  const asides = Object.entries({
    assistedWins: total.assistedWins,
    solved: total.outcomes.solved,
    abandoned: total.outcomes.abandoned,
  })
    .filter(([, count]) => count > 0)
    .map(([key, count]) => t(say(key as 'assistedWins' | 'solved' | 'abandoned', { count })));
  const bests = categories.flatMap((category) => category.bests.map((best) => ({ ...best, category: category.name })));
  return (
    <section class="card stack game-statistics" aria-label={t(title)}>
      <div class="row">
        <img src={art} alt="" />
        <div class="grow">
          <h2>{t(title)}</h2>
          <p class="soft">{asides.join(' · ')}</p>
        </div>
        <dl class="totals">
          {columns.map((column) => (
            <div key={column}>
              <dt class="soft">{t(say(column))}</dt>
              <dd>{figure(total, column)}</dd>
            </div>
          ))}
        </dl>
        <Button
          label={say('resetGame', { game: title })}
          icon="trash"
          iconOnly
          look="quiet"
          onClick={() => reset(game, title).then(reload)}
        />
      </div>
      <div class="statistics-detail">
        <div class="stack tight">
          <table>
            <thead>
              <tr>
                <th scope="col">{t(say('level'))}</th>
                {columns.map((column) => (
                  <th key={column} scope="col" class="number">
                    {t(say(column))}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {categories.map(({ id, name, counts }) => (
                <tr key={id}>
                  <th scope="row">{t(name)}</th>
                  {columns.map((column) => (
                    <td key={column} class="number">
                      {figure(counts, column)}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          {bests.length > 0 && (
            <ul class="plain-list bests" aria-label={t(say('bests'))}>
              {bests.map(({ name, category, of, value }, index) => (
                <li key={index}>
                  <Icon shape="trophy" />
                  <span class="grow">
                    {t(name)} · {t(category)}
                  </span>
                  <strong>{of === 'time' ? duration(value) : t(value)}</strong>
                </li>
              ))}
            </ul>
          )}
        </div>
        {history.length > 0 && <HistoryChart history={history} />}
      </div>
    </section>
  );
}

export function StatisticsScreen({ listingOf, onBack }: { listingOf: (game: string) => Listing; onBack: () => void }) {
  const [all, reload] = useLoaded(() => attempt('statistics:get', {}), []);
  useDroppedFocus([all]);
  const played = all?.filter(({ categories }) => categories.length > 0);
  return (
    <div class="screen">
      <ScreenBar title={sayCommand('statistics')} subtitle={t(player.value?.name ?? say('guest'))} onBack={onBack}>
        {played && played.length > 0 && (
          <Button label={say('resetAll')} look="quiet" onClick={() => reset(null, say('everyGame')).then(reload)} />
        )}
        <Button label={say('toGames')} icon="play" look="primary" onClick={onBack} />
      </ScreenBar>
      <main class="screen-body" aria-busy={!played}>
        {!played && <Progress />}
        {played?.length === 0 && <Empty title={say('emptyTitle')} text={say('emptyText')} />}
        {played && played.length > 0 && (
          <Scroll label={sayCommand('statistics')}>
            {played.map((statistics) => (
              <GameCard
                key={statistics.game}
                listing={listingOf(statistics.game)}
                statistics={statistics}
                reload={reload}
              />
            ))}
          </Scroll>
        )}
      </main>
    </div>
  );
}

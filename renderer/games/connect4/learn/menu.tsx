import { attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { Icon } from '#renderer/kit/icon.tsx';
import { ScreenBar } from '#renderer/kit/screen.tsx';
import { t } from '#renderer/kit/session.ts';
import { svgAddress } from '#renderer/kit/svg-address.ts';
import { useLoaded } from '#renderer/kit/use-loaded.ts';
import { DailyCard } from '#renderer/players/calendar.tsx';
import { useProgress } from '#renderer/players/use-progress.ts';
import type { Reply } from '#shared/bridge.ts';
import { picture } from '#shared/games/connect4/picture.ts';
import { lessons } from '#shared/games/connect4/puzzles/lessons.ts';
import { positionOf, themes, type Theme } from '#shared/games/connect4/puzzles/puzzle.ts';
import { viewAfter } from '#shared/games/connect4/rules.ts';
import { itemAt, sum } from '#shared/lists.ts';
import type { PlayerProgress } from '#shared/players/progress.ts';
import { lessonId, lessonOn, type Course } from './course';
import { say, sayTheme } from './messages';
import { RatingFigure } from './rating-figure';

interface MenuProps {
  readonly onGo: (course: Course) => void;
  readonly onAnalyse: () => void;
  readonly onBack: () => void;
}

interface CardProps extends MenuProps {
  readonly progress: PlayerProgress;
  readonly record: Reply<'connect4:puzzleRecord'>;
}

function PuzzlesCard({ progress, record, onGo, onAnalyse }: CardProps) {
  const counts = Object.values(record.themes);
  const tally = { solved: sum(counts.map(({ solved }) => solved)), total: sum(counts.map(({ total }) => total)) };
  const isNewcomer = progress.rating === null && progress.done.length === 0;
  return (
    <section class="card connect4-start" aria-label={t(say('puzzles'))}>
      <RatingFigure value={record.rating}>
        <p class="soft">{t(progress.rating ? say('solvedCount', tally) : say('newcomer'))}</p>
      </RatingFigure>
      <div class="row">
        {isNewcomer && (
          <Button label={say('firstLesson')} icon="cap" look="primary" onClick={() => onGo(lessonOn(themes[0]))} />
        )}
        <Button
          label={say('solvePuzzles')}
          icon="play"
          look={isNewcomer ? 'plain' : 'primary'}
          onClick={() => onGo({ from: 'rating' })}
        />
        <Button label={say('mistakes')} icon="undo" onClick={() => onGo({ from: 'mistakes' })} />
        <Button label={say('analysisBoard')} icon="chart" onClick={onAnalyse} />
      </div>
    </section>
  );
}

function ThemeCard({ theme, progress, record, onGo }: CardProps & { theme: Theme }) {
  const { id, line } = itemAt(lessons[theme], 0);
  const name = t(sayTheme(theme));
  return (
    <li class="card">
      <img src={svgAddress(picture(viewAfter(positionOf(id), line)))} alt="" />
      <div class="stack tight grow" role="group" aria-label={name}>
        <div class="connect4-theme-name">
          <h3>{name}</h3>
          {progress.done.includes(lessonId(theme)) && (
            <span class="good">
              <Icon shape="check" />
              {t(say('done'))}
            </span>
          )}
        </div>
        <div class="row">
          <Button label={say('lesson')} icon="cap" onClick={() => onGo(lessonOn(theme))} />
          <Button label={say('themeCount', record.themes[theme])} onClick={() => onGo({ from: 'theme', theme })} />
        </div>
      </div>
    </li>
  );
}

export function Menu(props: MenuProps) {
  const [progress] = useProgress('connect4');
  const [record] = useLoaded(() => attempt('connect4:puzzleRecord', {}), []);
  const cards = progress && record && { ...props, progress, record };
  return (
    <div class="screen">
      <ScreenBar title={say('title')} onBack={props.onBack} />
      <main class="screen-body connect4-learn" aria-busy={!cards}>
        {cards && (
          <>
            <div class="stack scroll">
              <PuzzlesCard {...cards} />
              <h2>{t(say('ideas'))}</h2>
              <ol class="plain-list connect4-themes">
                {themes.map((theme) => (
                  <ThemeCard key={theme} theme={theme} {...cards} />
                ))}
              </ol>
            </div>
            <DailyCard progress={cards.progress} onPlay={(day) => props.onGo({ from: 'day', day })} />
          </>
        )}
      </main>
    </div>
  );
}

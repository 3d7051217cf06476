import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '#renderer/kit/button.tsx';
import { Icon } from '#renderer/kit/icon.tsx';
import { dayName, t } from '#renderer/kit/session.ts';
import { range } from '#shared/lists.ts';
import type { PlayerProgress } from '#shared/players/progress.ts';
import { say } from './messages';
import { useProgress } from './use-progress';
import './calendar.css';

const daysByKey: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };
const aMonday = '2024-01-01';

const monthOf = (day: string) => day.slice(0, 7);

function daysAfter(day: string, days: number): string {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() + days);
  return date.toISOString().slice(0, 10);
}

function Streak({ progress }: { progress: PlayerProgress }) {
  return (
    <p class="day-streak">
      <Icon shape="flame" />
      <strong>{t(say('dayStreak', { days: progress.streak }))}</strong>
      {progress.longestStreak > progress.streak && (
        <span class="soft">{t(say('longestDayStreak', { days: progress.longestStreak }))}</span>
      )}
    </p>
  );
}

/** The streak as it stands, for the end of a daily puzzle. */
export function StreakNow({ game }: { game: string }) {
  const [progress] = useProgress(game);
  return (
    <div class="streak-now" aria-live="polite">
      {progress && <Streak progress={progress} />}
    </div>
  );
}

interface DailyProps {
  readonly progress: PlayerProgress;
  readonly onPlay: (day: string) => unknown;
}

/** A month of daily puzzles, with the streak. It is one stop for Tab, and the arrows move between days. */
function Calendar({ progress, onPlay }: DailyProps) {
  const { today, days } = progress;
  const [picked, pick] = useState<string | null>(null);
  const cursor = picked === null || picked > today ? today : picked;
  const first = `${monthOf(cursor)}-01`;
  const month = range(31)
    .map((later) => daysAfter(first, later))
    .filter((day) => monthOf(day) === monthOf(first));
  const grid = useRef<HTMLDivElement>(null);
  const movedByKey = useRef(false);
  useLayoutEffect(() => {
    if (movedByKey.current) {
      grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    }
    movedByKey.current = false;
  }, [picked]);

  const move = (event: KeyboardEvent) => {
    const step = daysByKey[event.key];
    if (step !== undefined) {
      event.preventDefault();
      movedByKey.current = true;
      pick(daysAfter(cursor, step));
    }
  };
  return (
    <section class="calendar stack tight" aria-label={t(say('calendar'))}>
      <Streak progress={progress} />
      <div class="calendar-month">
        <Button
          label={say('previousMonth')}
          icon="back"
          iconOnly
          repeats
          look="quiet"
          onClick={() => pick(daysAfter(first, -1))}
        />
        <strong aria-live="polite">{dayName(first, { month: 'long', year: 'numeric' })}</strong>
        <Button
          label={say('nextMonth')}
          icon="forward"
          iconOnly
          repeats
          look="quiet"
          disabled={monthOf(cursor) === monthOf(today)}
          onClick={() => pick(daysAfter(first, month.length))}
        />
      </div>
      <div ref={grid} class="calendar-days" onKeyDown={move}>
        {range(7).map((weekday) => (
          <span key={weekday} class="soft" aria-hidden="true">
            {dayName(daysAfter(aMonday, weekday), { weekday: 'narrow' })}
          </span>
        ))}
        {month.map((day) => {
          const state = days[day] ?? 'open';
          return (
            <button
              key={day}
              type="button"
              class={state}
              style={{ gridColumn: new Date(day).getUTCDay() || 7 }}
              tabIndex={day === cursor ? 0 : -1}
              disabled={day > today}
              aria-current={day === today ? 'date' : undefined}
              aria-label={t(
                say('day', { date: dayName(day, { dateStyle: 'long' }), today: String(day === today), state }),
              )}
              onClick={() => onPlay(day)}
            >
              {Number(day.slice(8))}
              {state !== 'open' && <Icon shape={state === 'onTime' ? 'flame' : 'check'} />}
            </button>
          );
        })}
      </div>
    </section>
  );
}

/** Today's puzzle over the calendar, for a game's Learn screen. */
export function DailyCard({ progress, onPlay }: DailyProps) {
  const isSolved = progress.today in progress.days;
  return (
    <section class="card stack tight daily-card" aria-label={t(say('todaysPuzzle'))}>
      <h2>{t(say('todaysPuzzle'))}</h2>
      <Button
        label={say(isSolved ? 'solvedToday' : 'playToday')}
        icon={isSolved ? 'check' : 'calendar'}
        onClick={() => onPlay(progress.today)}
      />
      <Calendar progress={progress} onPlay={onPlay} />
    </section>
  );
}

import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Icon } from '#renderer/kit/icon.tsx';
import { t } from '#renderer/kit/session.ts';
import { ladder, type Stage } from '#shared/games/rullo/course/course.ts';
import { stageSetup } from '#shared/games/rullo/course/stage-setup.ts';
import { sayTechnique, sayTip } from '#shared/games/rullo/messages.ts';
import { cellsOf } from '#shared/games/rullo/rules/puzzle.ts';
import { start } from '#shared/games/rullo/rules/rules.ts';
import { say } from './messages';
import { rungNumber, stageName } from './stage-names';
import { startOrResume } from './start';

/** The line that a lesson opens with, and the number that its technique settles. */
function Example({ lesson }: { lesson: Stage }) {
  const { setup, hint } = useMemo(() => start(stageSetup(lesson)), [lesson]);
  const { size, values, targets } = setup.puzzle;
  return hint && 'line' in hint ? (
    <div class="rullo-example" aria-hidden="true">
      <span class="target">{targets[hint.line]}</span>
      {cellsOf(size, hint.line).map((cell) => (
        <span
          key={cell}
          class={
            cell === hint.cell && !hint.on ? 'goes' : cell === hint.cell || !hint.open.includes(cell) ? 'stays' : ''
          }
        >
          {values[cell]}
          {cell === hint.cell && <Icon shape={hint.on ? 'check' : 'close'} />}
        </span>
      ))}
    </div>
  ) : null;
}

function moveAlong({ key, target }: KeyboardEvent): void {
  if (target instanceof Element) {
    const neighbour = { ArrowLeft: target.previousElementSibling, ArrowRight: target.nextElementSibling }[key];
    if (neighbour instanceof HTMLElement) {
      neighbour.focus();
    }
  }
}

interface TechniqueCardProps {
  readonly lesson: Stage;
  readonly done: readonly string[];
  readonly next: Stage | undefined;
}

/** A technique, with its lesson and its rungs. The rungs are one stop for Tab, and the arrows move between them. */
export function TechniqueCard({ lesson, done, next }: TechniqueCardProps) {
  const name = sayTechnique(lesson.technique);
  const isDone = ({ id }: Stage) => done.includes(id);
  const rungs = ladder.filter(({ technique }) => technique === lesson.technique);
  const tabStop = rungs.find((rung) => !isDone(rung)) ?? rungs[0];
  const card = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (next?.technique === lesson.technique) {
      card.current?.scrollIntoView({ block: 'center' });
    }
  }, []);
  const opening = (stage: Stage) => ({
    class: isDone(stage) ? 'button done' : 'button',
    'aria-current': stage === next ? ('step' as const) : undefined,
    onClick: () => startOrResume({ stage: stage.id }),
  });
  return (
    <li ref={card} class="card rullo-technique">
      <div>
        <h3>{t(name)}</h3>
        <p class="soft">{t(sayTip(lesson.technique))}</p>
      </div>
      <Example lesson={lesson} />
      <div class="rullo-stages">
        <button
          type="button"
          {...opening(lesson)}
          aria-label={t(isDone(lesson) ? say('lessonDoneOf', { name }) : stageName(lesson))}
        >
          <Icon shape={isDone(lesson) ? 'check' : 'cap'} />
          {t(say(isDone(lesson) ? 'lessonDone' : 'lesson'))}
        </button>
        <div class="rullo-rungs" role="toolbar" aria-label={t(say('rungsOf', { name }))} onKeyDown={moveAlong}>
          {rungs.map((rung) => (
            <button
              key={rung.id}
              type="button"
              {...opening(rung)}
              tabIndex={rung === tabStop ? 0 : -1}
              aria-label={t(say(isDone(rung) ? 'rungDone' : 'rung', { number: rungNumber(rung) }))}
            >
              {rungNumber(rung)}
              {isDone(rung) && <Icon shape="check" />}
            </button>
          ))}
        </div>
      </div>
    </li>
  );
}

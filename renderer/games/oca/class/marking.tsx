import { Icon } from '#renderer/kit/icon.tsx';
import { SeatToken } from '#renderer/kit/seat-token.tsx';
import { t } from '#renderer/kit/session.ts';
import { useKeys } from '#renderer/kit/use-keys.ts';
import type { ClassView, GivenAnswer, Tally } from '#shared/games/oca/class/types.ts';
import { say } from './messages';
import type { Direct } from './teams';

/** With no devices: a button for each team, which the teacher ticks if it had the answer. */
export function TeamTicks({ view: { names, ticked }, direct }: { view: ClassView; direct: Direct }) {
  const toggle = (team: number) => direct?.({ type: 'tick', team, right: !ticked.includes(team) });
  useKeys(({ key }) => {
    const isTeam = /^[1-8]$/.test(key) && Number(key) <= names.length;
    if (isTeam) {
      toggle(Number(key) - 1);
    }
    return isTeam;
  });
  return (
    <fieldset class="class-ticks" data-remote>
      <legend>{t(say('whoHadIt'))}</legend>
      <div style={{ '--columns': names.length > 4 ? Math.ceil(names.length / 2) : names.length }}>
        {names.map((name, team) => (
          <button
            key={team}
            type="button"
            class="button"
            aria-pressed={ticked.includes(team)}
            aria-disabled={!direct || undefined}
            aria-keyshortcuts={String(team + 1)}
            onClick={() => toggle(team)}
          >
            <SeatToken seat={team} />
            <span>{t(name)}</span>
            {ticked.includes(team) ? <Icon shape="check" /> : <kbd aria-hidden="true">{team + 1}</kbd>}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function TallyLine({ tally: { right, wrong, silent } }: { tally: Tally }) {
  return (
    <p class="class-tally">
      <span class="right">
        <Icon shape="check" />
        {t(say('rightCount', { count: right }))}
      </span>
      <span>
        <Icon shape="close" />
        {t(say('wrongCount', { count: wrong }))}
      </span>
      {silent > 0 && <span>{t(say('silentCount', { count: silent }))}</span>}
    </p>
  );
}

interface ReviewProps {
  readonly answers: readonly GivenAnswer[];
  readonly solution: string;
  readonly direct: NonNullable<Direct>;
}

/** Each different answer, with no names. Pressing one changes how it counts for everyone who gave it. */
export function Review({ answers, solution, direct }: ReviewProps) {
  return (
    <section class="card stack class-review" aria-labelledby="class-review-title">
      <h2 id="class-review-title">{t(say('reviewTitle', { answer: solution }))}</h2>
      <p class="soft">{t(say('reviewHint'))}</p>
      <div class="scroll" data-remote>
        {answers.map(({ index, text, count, right, close }) => (
          <button
            key={index}
            type="button"
            class="button"
            aria-pressed={right}
            onClick={() => direct({ type: 'overrule', answer: index, right: !right })}
          >
            <Icon shape={right ? 'check' : 'close'} />
            <span class="grow">{text}</span>
            {close && <span class="tag">{t(say('almost'))}</span>}
            <span>{`× ${count}`}</span>
          </button>
        ))}
      </div>
    </section>
  );
}

import type { ComponentChildren } from 'preact';
import { dayName, duration, t } from '#renderer/kit/session.ts';
import type { MatchClient } from '#renderer/match/client.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { stageCalled } from '#shared/games/rullo/course/course.ts';
import { categoryOf } from '#shared/games/rullo/game.ts';
import { say as sayGame, sayTechnique } from '#shared/games/rullo/messages.ts';
import type { RulloView } from '#shared/games/rullo/rules/view.ts';
import { rangeLabel, usualRange } from '#shared/games/rullo/values.ts';
import type { Value } from '#shared/words/message.ts';
import { useBestTimes } from './best-times';
import { say as sayLearn } from './learn/messages';
import { rungNumber } from './learn/stage-names';
import { say } from './messages';
import { Timer } from './timer';

const fewMoves = 3;

function Figure({ name, urgent, children }: { name: Value; urgent?: boolean; children: ComponentChildren }) {
  return (
    <div class={`rullo-figure ${urgent ? 'rullo-urgent' : ''}`} role="group" aria-label={t(name)}>
      <strong>{children}</strong>
      <span aria-hidden="true">{t(name)}</span>
    </div>
  );
}

/** What is being played, and its time, moves and points. */
export function Scoreboard({ snapshot, match }: { snapshot: Snapshot<RulloView>; match: MatchClient | null }) {
  const { view } = snapshot;
  const { puzzle, source, date, range, moves, movesLeft, points } = view;
  const best = useBestTimes(snapshot.results !== null)(categoryOf(view));
  const counts = snapshot.seats[0]?.counts === true && view.ending === 'won';
  const isRecord = counts && best === snapshot.elapsedMs;
  const rung = stageCalled(view.stage);
  const notes = [
    ...(rung ? [t(sayTechnique(rung.technique))] : []),
    date === null ? `${puzzle.size}×${puzzle.size}` : dayName(date, { day: 'numeric', month: 'long' }),
    ...(range === usualRange ? [] : [rangeLabel(range)]),
    ...(best === undefined ? [] : [t(isRecord ? say('newBest') : say('best', { time: duration(best) }))]),
    ...(view.solutions === 'several' ? [t(say('several'))] : []),
  ];
  return (
    <div class="card stack tight rullo-scoreboard">
      <div>
        <h2>{t(rung ? sayLearn('rung', { number: rungNumber(rung) }) : sayGame(source))}</h2>
        <p class="soft rullo-notes">
          {notes.map((note, index) => [index > 0 && ' · ', <span key={note}>{note}</span>])}
        </p>
      </div>
      <div class="rullo-figures">
        <Figure name={say('time')}>
          <Timer snapshot={snapshot} match={match} />
        </Figure>
        <Figure name={say(movesLeft === null ? 'moves' : 'movesLeft')} urgent={(movesLeft ?? Infinity) <= fewMoves}>
          {t(movesLeft ?? moves)}
        </Figure>
        {points !== null && <Figure name={say('points')}>{t(points)}</Figure>}
      </div>
    </div>
  );
}

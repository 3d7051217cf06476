import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '#renderer/kit/button.tsx';
import { confirm } from '#renderer/kit/dialog.tsx';
import { SeatToken } from '#renderer/kit/seat-token.tsx';
import { t } from '#renderer/kit/session.ts';
import type { MatchClient } from '#renderer/match/client.ts';
import type { PlayProps } from '#renderer/match/game-ui.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { nextAction } from '#shared/games/oca/class/commands.ts';
import { say as sayRules } from '#shared/games/oca/class/messages.ts';
import { worth } from '#shared/games/oca/class/race.ts';
import type { ClassAction, ClassView } from '#shared/games/oca/class/types.ts';
import { QuestionStage } from '../asking/question-stage';
import { Goose } from '../goose';
import { Controls, EndControls, type Panel } from './controls';
import { Review, TallyLine, TeamTicks } from './marking';
import { say } from './messages';
import { Podium } from './podium';
import { Race } from './race';
import { GooseBadge } from './standings';
import { Teams, type Direct } from './teams';
import { msLeft, Timer } from './timer';
import { useRemote } from './use-remote';
import '../oca.css';
import './projector.css';

/** How far the game is, and how many have answered. It never says who. */
function Progress({ snapshot, match }: Pick<PlayProps<ClassView, ClassAction>, 'snapshot' | 'match'>) {
  const { view, seats } = snapshot;
  const { question, questions, phase, devices, teacher, tally, standings } = view;
  const answered = new Set(teacher?.answered);
  const present = seats.filter(({ device }, seat) => device === 'here' || answered.has(seat)).length;
  const onGoose = phase === 'asking' ? standings.filter(({ goose }) => goose) : [];
  return (
    <div class="class-progress">
      <strong>{t(say('questionOf', { number: question + 1, total: questions }))}</strong>
      {onGoose.length > 0 && (
        <span
          class="class-on-goose"
          role="img"
          aria-label={t(say('worthMoreFor', { ...worth, teams: onGoose.map(({ name }) => name) }))}
        >
          <GooseBadge />
          {worth.afterGoose}
          {onGoose.map(({ team }) => (
            <SeatToken key={team} seat={team} />
          ))}
        </span>
      )}
      <span class="grow" />
      {phase === 'asking' && devices !== 'none' && (
        <strong class={`class-answered ${match && present > 0 && answered.size === present ? 'all' : ''}`}>
          {/* A replay does not know who was connected. */}
          {t(say(match ? 'answered' : 'answers', { count: answered.size, total: present }))}
        </strong>
      )}
      {tally && <TallyLine tally={tally} />}
      <Timer snapshot={snapshot} match={match} />
    </div>
  );
}

function Paused({ direct }: { direct: Direct }) {
  const finish = async () => {
    const question = {
      title: say('finishTitle'),
      body: <p>{t(say('finishBody'))}</p>,
      action: { label: say('finish') },
    };
    if (await confirm(question)) {
      direct?.({ type: 'finish' });
    }
  };
  return (
    <div class="class-paused">
      <Goose />
      <h2>{t(sayRules('paused'))}</h2>
      {direct && <Button label={say('finish')} icon="flag" look="quiet" onClick={finish} />}
    </div>
  );
}

interface ScreenProps {
  readonly snapshot: Snapshot<ClassView>;
  readonly panel: Panel;
  readonly direct: Direct;
  readonly invitation: ComponentChildren;
}

/** One thing at a time, as large as it can be. */
function Screen({ snapshot, panel, direct, invitation }: ScreenProps) {
  const { view } = snapshot;
  const { phase, devices, asked, solution, tally, standings, teacher } = view;
  if (view.paused) {
    return <Paused direct={direct} />;
  }
  if (phase === 'gathering' || panel === 'teams') {
    return (
      <div class="class-gathering">
        {devices === 'none' ? <p class="class-how">{t(say('howNoDevices'))}</p> : invitation}
        <Teams snapshot={snapshot} direct={direct} />
      </div>
    );
  }
  if (panel === 'review' && direct && solution) {
    return <Review answers={teacher?.answers ?? []} solution={solution.key} direct={direct} />;
  }
  if (asked) {
    return (
      <>
        <QuestionStage asked={asked} solution={solution} chosen={tally?.chosen} />
        {solution && devices === 'none' && <TeamTicks view={view} direct={direct} />}
      </>
    );
  }
  return phase === 'over' ? <Podium standings={standings} /> : <Race standings={standings} />;
}

/** What the teacher can do. A panel that they have opened closes when the game moves on. */
function useTeacher(snapshot: Snapshot<ClassView>, match: MatchClient<ClassAction> | null) {
  const { view } = snapshot;
  const moment = `${view.question} ${view.phase} ${view.paused}`;
  const [opened, setOpened] = useState<{ panel: Panel; moment: string } | null>(null);
  const panel = opened?.moment === moment ? opened.panel : null;
  const onPanel = (wanted: Panel) => setOpened({ panel: wanted, moment });
  const direct = (action: ClassAction | null) => void (action && match?.direct(action));
  const onPause = () => {
    if (view.phase !== 'over') {
      onPanel(null);
      direct(view.paused ? { type: 'resume' } : { type: 'pause', leftMs: msLeft(snapshot, match) ?? undefined });
    }
  };
  const onNext = () => (panel ? onPanel(null) : view.paused ? onPause() : direct(nextAction(view)));
  return { moment: `${moment} ${panel}`, panel, onPanel, onPause, onNext, direct: match && direct };
}

/** The teacher's screen, which the whole class sees. */
export function Projector({ snapshot, match, invitation }: PlayProps<ClassView, ClassAction>) {
  const { view } = snapshot;
  const screen = useRef<HTMLDivElement>(null);
  const { moment, direct, ...teacher } = useTeacher(snapshot, match);
  useRemote({ screen, moment, live: match !== null, next: teacher.onNext, pause: teacher.onPause });
  return (
    <div
      ref={screen}
      class="class-projector"
      data-phase={view.phase}
      role="application"
      aria-label={t(sayRules('title'))}
      tabIndex={-1}
    >
      {view.phase !== 'gathering' && view.phase !== 'over' && <Progress snapshot={snapshot} match={match} />}
      <Screen snapshot={snapshot} panel={teacher.panel} direct={direct} invitation={invitation} />
      {match &&
        (view.phase === 'over' ? <EndControls match={match} /> : <Controls view={view} match={match} {...teacher} />)}
    </div>
  );
}

import { attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { Dialog, showDialog } from '#renderer/kit/dialog.tsx';
import { Progress } from '#renderer/kit/form.tsx';
import { notify } from '#renderer/kit/notices.ts';
import { t } from '#renderer/kit/session.ts';
import type { MatchClient } from '#renderer/match/client.ts';
import { writeCode } from '#shared/games/rullo/files/code.ts';
import { say as sayFile } from '#shared/games/rullo/messages.ts';
import { isPreset } from '#shared/games/rullo/presets.ts';
import { following, hintInWords } from '#shared/games/rullo/rules/hint.ts';
import type { RulloView } from '#shared/games/rullo/rules/view.ts';
import type { RulloAction } from '#shared/games/rullo/schemas.ts';
import { say } from './messages';

interface PanelProps {
  readonly view: RulloView;
  readonly match: MatchClient<RulloAction> | null;
  /** Gives the focus back to the board, for a button that goes away once it is pressed. */
  readonly onDone: () => void;
}

const sigma = { path: 'M17.5 5h-11l6 7-6 7h11' };
const door = { path: 'M10 4H5v16h5M15 7.5l4.5 4.5-4.5 4.5M19.5 12H10' };

/** Switches and locks the hinted cell as the hint says. The switch may end the game, and then the lock is skipped. */
export async function followHint(view: RulloView, match: MatchClient<RulloAction>): Promise<void> {
  for (const action of view.hint ? following(view.hint, view) : []) {
    if (!(await match.act(action)) || match.snapshot.results) {
      return;
    }
  }
}

export function HowToPlay() {
  return (
    <div class="card stack tight rullo-how">
      <p>
        <strong>{t(say('goal'))}</strong>
      </p>
      <p class="soft">{t(say('clicks'))}</p>
    </div>
  );
}

export function HintCard({ view, match, onDone }: PanelProps) {
  const { hint, puzzle } = view;
  if (!hint) {
    return null;
  }
  const [why, advice] = hintInWords(puzzle, hint, view.on);
  const follow = () => {
    onDone();
    return match && followHint(view, match);
  };
  return (
    <div class="card stack tight rullo-note" role="group" aria-label={t(say('hint'))}>
      <p>
        <strong>{t(why)}</strong>
      </p>
      <p class="soft">{t(advice)}</p>
      {match && <Button label={say('follow')} look="primary" keyHint="F" onClick={follow} />}
    </div>
  );
}

export function LimitCard({ view: { tooLow }, match, onDone }: PanelProps) {
  const lift = () => {
    onDone();
    void match?.act({ type: 'lift' });
  };
  return (
    tooLow && (
      <div class="card stack tight rullo-note">
        <p>{t(sayFile('limitTooLow', tooLow))}</p>
        <Button label={say('lift')} look="primary" onClick={lift} />
      </div>
    )
  );
}

function showSharing({ puzzle }: RulloView, matchId: string): Promise<void> {
  const code = writeCode(puzzle);
  return showDialog((close) => {
    const copy = async () => {
      if ((await attempt('app:copy', { text: code })).ok) {
        close();
        notify(say('copied'), 'info');
      }
    };
    const save = async () => {
      const result = await attempt('rullo:export', { matchId });
      if (!result.ok || result.value.exported) {
        close();
      }
      if (result.ok && result.value.exported) {
        notify(say('exported'), 'info');
      }
    };
    return (
      <Dialog title={say('shareTitle')} onClose={() => close()}>
        <p>{t(say('shareText'))}</p>
        <code class="rullo-code">{code}</code>
        <div class="row end">
          <Button label={say('export')} icon="folder" onClick={save} />
          <Button label={say('copy')} icon="copy" look="primary" autofocus onClick={copy} />
        </div>
      </Dialog>
    );
  });
}

export function ShareButton({ view, match }: { view: RulloView; match: MatchClient }) {
  const share = () => showSharing(view, match.snapshot.matchId);
  return <Button label={say('share')} icon="share" look="quiet" onClick={share} />;
}

/** Another puzzle of the same preset, with the same options. */
export function NextButton({ view: { source, movesLeft, points, sums, solver } }: { view: RulloView }) {
  const extras = { limit: movesLeft !== null, points: points !== null, sums, solver };
  const next = async () => {
    const last = await attempt('match:choices', { game: 'rullo' });
    const kept = last.ok && typeof last.value.options === 'object' ? last.value.options : {};
    const options = { ...kept, source, ...(source === 'basic' ? {} : { extras }) };
    await attempt('match:start', { game: 'rullo', choices: { options, seats: [{ kind: 'person' }] } });
  };
  return isPreset(source) ? <Button label={say('next')} icon="forward" look="primary" onClick={next} /> : null;
}

interface ToolsProps {
  readonly view: RulloView;
  readonly match: MatchClient<RulloAction>;
  readonly cursor: number;
  readonly stop: () => void;
}

export function Tools({ view, match, cursor, stop }: ToolsProps) {
  const { solving } = view;
  const act = (action: RulloAction) => () => match.act(action);
  return (
    <>
      <div class="rullo-tools">
        <Button label={say('hint')} icon="bulb" keyHint="H" onClick={act({ type: 'hint' })} />
        <Button label={say('check')} icon="lock" keyHint="C" onClick={act({ type: 'check' })} />
        {view.sums && (
          <Button label={say('sums')} icon={sigma} keyHint="Y" onClick={act({ type: 'sums', cell: cursor })} />
        )}
        {view.solver && (
          <Button
            label={say(solving ? 'stop' : 'solve')}
            icon={solving ? 'pause' : 'play'}
            keyHint="X"
            onClick={solving ? stop : act({ type: 'solve' })}
          />
        )}
      </div>
      {view.searching && <Progress label={say('searching')} />}
      <div class="rullo-exits">
        <ShareButton view={view} match={match} />
        <Button label={say('leave')} icon={door} look="quiet" onClick={() => match.leave()} />
      </div>
    </>
  );
}

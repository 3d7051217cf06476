import { attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { Dialog, showDialog } from '#renderer/kit/dialog.tsx';
import { focusBoard } from '#renderer/kit/focus.ts';
import { Progress } from '#renderer/kit/form.tsx';
import { notify } from '#renderer/kit/notices.ts';
import { t } from '#renderer/kit/session.ts';
import type { MatchClient } from '#renderer/match/client.ts';
import { writeCode } from '#shared/games/rullo/files/code.ts';
import { say as sayFile } from '#shared/games/rullo/messages.ts';
import type { RulloView } from '#shared/games/rullo/rules/view.ts';
import type { RulloAction } from '#shared/games/rullo/schemas.ts';
import { say } from './messages';
import { LearnButton } from './onward';

const sigma = { path: 'M17.5 5h-11l6 7-6 7h11' };
const door = { path: 'M10 4H5v16h5M15 7.5l4.5 4.5-4.5 4.5M19.5 12H10' };

export function HowToPlay({ aids }: { aids: boolean }) {
  return (
    <div class="card stack tight rullo-how">
      <p>
        <strong>{t(say('goal'))}</strong>
      </p>
      <p class="soft">{t(say('clicks'))}</p>
      {aids && <p class="soft">{t(say('aidClicks'))}</p>}
    </div>
  );
}

export function LimitCard({ view: { tooLow }, match }: { view: RulloView; match: MatchClient<RulloAction> }) {
  const lift = () => {
    focusBoard();
    void match.act({ type: 'lift' });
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

interface ToolsProps {
  readonly view: RulloView;
  readonly match: MatchClient<RulloAction>;
  readonly cursor: number;
  readonly stop: () => void;
  /** Whether a click or a tap locks a cell, and does not switch it. */
  readonly locking: boolean;
  readonly toggleLocking: () => void;
}

export function Tools({ view, match, cursor, stop, locking, toggleLocking }: ToolsProps) {
  const { solving, aids } = view;
  const act = (action: RulloAction) => () => match.act(action);
  return (
    <>
      <div class="rullo-tools">
        {view.source !== 'lesson' && (
          <>
            <Button label={say('hint')} icon="bulb" keyHint="H" onClick={act({ type: 'hint' })} />
            <Button label={say('check')} icon="check" keyHint="C" onClick={act({ type: 'check' })} />
          </>
        )}
        {aids && <Button label={say('lockMode')} icon="lock" keyHint="M" pressed={locking} onClick={toggleLocking} />}
        {view.sums && !aids && (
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
        {view.stage === null ? <ShareButton view={view} match={match} /> : <LearnButton match={match} look="quiet" />}
        <Button label={say('leave')} icon={door} look="quiet" onClick={() => match.leave()} />
      </div>
    </>
  );
}

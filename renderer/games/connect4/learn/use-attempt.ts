import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { attempt as askMain } from '#renderer/kit/bridge.ts';
import { gestureMs } from '#renderer/kit/gestures.ts';
import { play, sounds } from '#renderer/kit/sound.ts';
import type { Told } from '#renderer/match/client.ts';
import { TurnGate } from '#renderer/match/turn-gate.ts';
import { landingCell, type Side } from '#shared/games/connect4/board.ts';
import { say as sayRules } from '#shared/games/connect4/messages.ts';
import type { AttemptView } from '#shared/games/connect4/puzzles/channels.ts';
import { positionOf } from '#shared/games/connect4/puzzles/puzzle.ts';
import { drop as dropDisc, stateAfter } from '#shared/games/connect4/rules.ts';
import type { Message, Value } from '#shared/words/message.ts';
import { chime, dropSound } from '../sounds';
import { say } from './messages';

/** `waiting` is for main's answer or a falling disc. `over` shows the last move, and `explained` then draws the idea. */
export type Stage = 'asking' | 'waiting' | 'wrong' | 'over' | 'explained';

/** What is on show of an attempt. `moves` are on the board, which may be a disc ahead of main or some behind. */
export interface Showing {
  readonly attempt: AttemptView;
  readonly moves: readonly number[];
  readonly stage: Stage;
}

const betweenDiscsMs = 550;
const beforeIdeaMs = 1400;
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export function nameOf(side: Side, player: Side): Message {
  return say(side === player ? 'you' : 'rival');
}

/** Plays one attempt against main, and puts its discs on the board one at a time. */
export function useAttempt(opened: AttemptView, onEnding: () => unknown) {
  const [start] = useState(() => positionOf(opened.id));
  const [gate] = useState(() => new TurnGate());
  const [showing, setShowing] = useState<Showing>({ attempt: opened, moves: [], stage: 'asking' });
  const [told, setTold] = useState<readonly Told[]>([]);
  // Two presses may come before the next render, and a pause may outlast the screen.
  const live = useRef({ showing, left: false }).current;
  useLayoutEffect(() => {
    gate.begin(gestureMs);
    return () => {
      live.left = true;
    };
  }, []);

  const show = (changes: Partial<Showing>) => setShowing((live.showing = { ...live.showing, ...changes }));
  const tell = (lines: readonly Value[], tone: Told['tone'] = 'event') =>
    setTold((before) => [
      ...before.filter((old) => old.tone === 'event').slice(-1),
      { id: (before.at(-1)?.id ?? 0) + 1, lines, tone },
    ]);
  const fall = (column: number) => {
    const { moves } = live.showing;
    const before = stateAfter(start, moves);
    const row = landingCell(before, column).row + 1;
    play(dropSound);
    tell([sayRules('dropped', { player: nameOf(before.turn, start.turn), column: column + 1, row })]);
    show({ moves: [...moves, column], stage: 'waiting' });
  };

  const follow = async (attempt: AttemptView) => {
    await (attempt.ending && onEnding());
    for (const column of attempt.played.slice(live.showing.moves.length)) {
      await pause(betweenDiscsMs);
      if (!live.left) {
        fall(column);
      }
    }
    if (live.left) {
      return;
    }
    if (attempt.wrong) {
      play(sounds.lost);
      show({ attempt, stage: 'wrong' });
    } else if (attempt.ending) {
      play(attempt.ending === 'shown' ? [] : sounds.won);
      show({ attempt, stage: 'over' });
      await pause(beforeIdeaMs);
      show({ stage: 'explained' });
    } else {
      play(chime);
      gate.begin(gestureMs);
      show({ attempt, stage: 'asking' });
    }
  };

  const takeBack = () => {
    const { attempt } = live.showing;
    show({ attempt: { ...attempt, wrong: null }, moves: attempt.played, stage: 'asking' });
  };
  const atStep = () => ({ id: opened.id, step: live.showing.attempt.played.length });

  const retry = () => {
    play(sounds.undone);
    gate.begin(gestureMs);
    setTold([]);
    takeBack();
  };

  /** While a wrong disc is on the board, this takes it back instead. */
  const drop = async (column: number) => {
    const { stage, moves } = live.showing;
    if (stage === 'wrong' && gate.isOpen) {
      return retry();
    }
    if (stage !== 'asking' || !gate.isOpen) {
      return gate.turnAway();
    }
    const dropped = dropDisc(stateAfter(start, moves), column);
    if (!dropped.ok) {
      play(sounds.refused);
      return tell([dropped.reason], 'refusal');
    }
    fall(column);
    gate.begin(gestureMs);
    const answer = await askMain('connect4:puzzleMove', { ...atStep(), column });
    return answer.ok ? follow(answer.value) : takeBack();
  };

  const help = async (wanted: 'hint' | 'solution') => {
    if (['asking', 'wrong'].includes(live.showing.stage)) {
      takeBack();
      show({ stage: 'waiting' });
      const answer = await askMain('connect4:puzzleHelp', { ...atStep(), help: wanted });
      await (answer.ok ? follow(answer.value) : takeBack());
    }
  };

  return { start, showing, told, isShut: gate.shut.value, drop, retry, help };
}

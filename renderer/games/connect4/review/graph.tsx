import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { SeatToken } from '#renderer/kit/seat-token.tsx';
import { t } from '#renderer/kit/session.ts';
import { useSize } from '#renderer/kit/use-size.ts';
import { isSerious } from '#shared/games/connect4/analysis/grades.ts';
import type { ReviewedMove } from '#shared/games/connect4/analysis/review.ts';
import { outcomeOf, type Verdict } from '#shared/games/connect4/analysis/verdict.ts';
import type { Side } from '#shared/games/connect4/board.ts';
import { seatLooks } from '#shared/look/tokens.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from './messages';

interface Mark {
  /** From -1, a win for the second seat, to 1, a win for the first. */
  readonly lead: number;
  readonly proven: boolean;
}

/** Proven wins take the outer part of the graph, further out the nearer their end; estimates keep to the middle. */
function markOf(verdict: Verdict, side: Side, free: number): Mark {
  const outcome = outcomeOf(verdict);
  const sure = outcome === 1 ? verdict.least : -verdict.most;
  const lead = outcome === null ? 0.45 * verdict.lean : outcome * Math.min(1, 0.55 + (0.9 * sure) / Math.max(2, free));
  return { lead: side === 0 ? lead : -lead, proven: outcome !== null };
}

function marksOf(moves: readonly ReviewedMove[], freeAtEnd: number): Mark[] {
  const marks = moves.map(({ before, side }, step) => markOf(before, side, freeAtEnd + moves.length - step));
  return [...marks, ...moves.slice(-1).map(({ after, side }) => markOf(after, side, freeAtEnd + 1))];
}

interface ReviewGraphProps {
  readonly moves: readonly ReviewedMove[];
  readonly step: number;
  readonly goTo: (step: number) => void;
  /** What the slider's value is read out as. */
  readonly words: readonly Message[];
  readonly freeAtEnd: number;
  /** Handles the game's keys while the slider has the focus, since `useKeys` ignores keys pressed in an input. */
  readonly onKey: (event: KeyboardEvent) => void;
}

/** Who was winning after each move. A slider lies over it, so it is dragged, clicked and stepped like any other. */
export function ReviewGraph({ moves, step, goTo, words, freeAtEnd, onKey }: ReviewGraphProps) {
  const id = useId();
  const plot = useRef<HTMLDivElement>(null);
  const slider = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => slider.current?.focus(), []);
  const { width, height } = useSize(plot) ?? { width: 0, height: 0 };
  const unit = height / 22;
  const x = (at: number) => (width * at) / Math.max(1, moves.length);
  const y = (lead: number) => height / 2 - lead * (height / 2 - unit);
  const marks = marksOf(moves, freeAtEnd);
  const line = marks.map(({ lead }, at) => `${x(at)},${y(lead)}`).join(' ');
  const dot = Math.min(0.7 * unit, x(1) / 3);
  return (
    <div class="card connect4-graph">
      <div class="connect4-graph-sides">
        <SeatToken seat={0} />
        <SeatToken seat={1} />
      </div>
      <div ref={plot} class="connect4-plot">
        <svg aria-hidden="true">
          <linearGradient id={id} gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="0" y2={height}>
            <stop offset="0" stop-color={seatLooks[0].colour} />
            <stop offset="0.5" stop-color={seatLooks[0].colour} stop-opacity="0.35" />
            <stop offset="0.5" stop-color={seatLooks[1].colour} stop-opacity="0.45" />
            <stop offset="1" stop-color={seatLooks[1].colour} />
          </linearGradient>
          <polygon points={`0,${y(0)} ${line} ${width},${y(0)}`} fill={`url(#${id})`} />
          <path class="axis" d={`M0 ${y(0)}H${width}`} />
          <path class="here" d={`M${x(step)} 0V${height}`} />
          <polyline points={line} />
          {marks.map(({ lead, proven }, at) => (
            <circle key={at} class={proven ? undefined : 'estimate'} cx={x(at)} cy={y(lead)} r={dot} />
          ))}
          {marks.map(
            ({ lead }, at) =>
              isSerious(moves[at]?.grade ?? 'best') && (
                <g
                  key={at}
                  class="slip"
                  transform={`translate(${x(at)} ${y(lead)}) scale(${unit * (at === step ? 0.24 : 0.15)})`}
                >
                  <circle r="10" />
                  <path d="M-3.2-2.5a3.2 3.2 0 1 1 3.2 3.2M0 5.5v.1" />
                </g>
              ),
          )}
        </svg>
        <input
          ref={slider}
          type="range"
          min={0}
          max={moves.length}
          value={step}
          aria-label={t(say('graph'))}
          aria-valuetext={words.map((line) => `${t(line)}.`).join(' ')}
          onKeyDown={(event) => event.ctrlKey || event.metaKey || event.altKey || onKey(event)}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}

import { useRef } from 'preact/hooks';
import { t } from '#renderer/kit/session.ts';
import { useSize } from '#renderer/kit/use-size.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import type { GranjerosView } from '#shared/games/granjeros/types.ts';
import { itemAt, range } from '#shared/lists.ts';
import { emblemPaths, seatLooks } from '#shared/look/tokens.ts';
import { say } from '../messages';

/** Whole, round marks for an axis that covers `least` to `most` in about `wanted` steps. There are at least two. */
export function ticks(least: number, most: number, wanted: number): number[] {
  const rough = Math.max(1, (most - least) / wanted);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  return range(Math.max(1, Math.ceil(most / step) - first) + 1).map((index) => (first + index) * step);
}

/** Each player's coins by turn. A line carries its player's emblem, so it is not told by colour alone. */
export function CoinsChart({ snapshot: { view, seats } }: { snapshot: Snapshot<GranjerosView> }) {
  const holder = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(holder) ?? { width: 0, height: 0 };
  const series = view.farms.map(({ coinsByTurn }) => coinsByTurn);
  const turns = Math.max(1, ...series.map((coins) => coins.length - 1));
  const levels = ticks(Math.min(...series.flat()), Math.max(...series.flat()), 4);
  const [bottom, top] = [itemAt(levels, 0), itemAt(levels, levels.length - 1)];
  const em = height / 13;
  const left = em * (1 + t(top).length * 0.62);
  const x = (turn: number) => left + (turn / turns) * (width - left - em * 1.2);
  const y = (coins: number) => em + (1 - (coins - bottom) / (top - bottom)) * (height - em * 2.8);
  const summary = series.map((coins, seat) =>
    say('chartLine', {
      player: itemAt(seats, seat).name,
      first: itemAt(coins, 0),
      last: itemAt(coins, coins.length - 1),
      most: Math.max(...coins),
    }),
  );
  return (
    <figure class="card granjeros-chart">
      <figcaption>{t(say('chart'))}</figcaption>
      <div ref={holder} role="img" aria-label={[t(say('chart')), ...summary.map(t)].join('. ')}>
        {width > 0 && (
          <svg width={width} height={height} font-size={em}>
            {levels.map((coins) => (
              <g key={coins}>
                <path class="level" d={`M${left} ${y(coins)}H${x(turns)}`} />
                <text x={left - em / 2} y={y(coins) + em * 0.35} text-anchor="end">
                  {t(coins)}
                </text>
              </g>
            ))}
            {ticks(0, turns, 10)
              .filter((turn) => turn <= turns)
              .map((turn) => (
                <text key={turn} x={x(turn)} y={height - em * 0.3} text-anchor="middle">
                  {turn}
                </text>
              ))}
            {series.map((coins, seat) => {
              const { colour, deep, emblem } = itemAt(seatLooks, seat);
              const path = `M${coins.map((held, turn) => `${x(turn)} ${y(held)}`).join('L')}`;
              const last = coins.length - 1;
              // The emblem is drawn at the line's end, and at a turn that differs by seat, so that equal lines cannot
              // hide it.
              const marked = [Math.round((last * (seat + 2)) / (series.length + 3)), last];
              return (
                <g key={seat}>
                  <path class="coins" d={path} pathLength={1} stroke={deep} stroke-width={em * 0.42} />
                  <path class="coins" d={path} pathLength={1} stroke={colour} stroke-width={em * 0.26} />
                  {marked.map((turn, index) => (
                    <g key={index} transform={`translate(${x(turn)} ${y(itemAt(coins, turn))}) scale(${em / 20})`}>
                      <circle r={16} fill={colour} stroke={deep} stroke-width={2} />
                      <path d={emblemPaths[emblem]} fill={deep} />
                    </g>
                  ))}
                </g>
              );
            })}
          </svg>
        )}
      </div>
    </figure>
  );
}

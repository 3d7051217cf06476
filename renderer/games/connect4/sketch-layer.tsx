import { useRef } from 'preact/hooks';
import { useSize } from '#renderer/kit/use-size.ts';
import { parityOf, type Sketch, type Threat } from '#shared/games/connect4/analysis/threats.ts';
import { directions, linesThrough, type Board, type Cell } from '#shared/games/connect4/board.ts';
import { range } from '#shared/lists.ts';
import { emblemPaths, seatLooks } from '#shared/look/tokens.ts';
import { layOut } from './layout';
import './sketch.css';

/** A path from end to end of each line that a threat would complete. */
function strokesOf(board: Board, { side, cell }: Threat): string {
  const cells = linesThrough(board, cell, side);
  const strokes = directions.map((step) => {
    const inLine = cells
      .filter(({ column, row }) => (column - cell.column) * step.row === (row - cell.row) * step.column)
      .sort((a, b) => a.column - b.column || a.row - b.row);
    const [from, to] = [inLine[0], inLine.at(-1)];
    return from && to && from !== to ? `M${from.column} ${-from.row}L${to.column} ${-to.row}` : '';
  });
  return strokes.join('');
}

const at = ({ column, row }: Cell) => `translate(${column} ${-row})`;

/** Draws an idea over the rack. Its unit is a cell, and its origin the middle of the bottom left one. */
export function SketchLayer({ board, sketch: { threats, discs, rows } }: { board: Board; sketch: Sketch }) {
  const layer = useRef<HTMLDivElement>(null);
  const size = useSize(layer);
  const { grid, pitch } = layOut(size ?? { width: 0, height: 0 }, board);
  const stacks = board.stacks.map((stack, column) => [
    ...stack,
    ...discs.filter(({ cell }) => cell.column === column).map(({ side }) => side),
  ]);
  const shaded = range(board.rows).filter((row) => parityOf({ column: 0, row }) === rows);
  const toCells = `translate(${grid.x + pitch / 2} ${grid.y + grid.height - pitch / 2}) scale(${pitch})`;
  return (
    <div ref={layer} class="connect4-sketch" aria-hidden="true">
      {size && (
        <svg>
          <g transform={toCells}>
            {shaded.map((row) => (
              <g key={row} transform={at({ column: 0, row })}>
                <rect class="band" x="-0.52" y="-0.48" width={board.columns + 0.04} height="0.96" rx="0.2" />
                <text x="-0.88" y="0.11" font-size="0.3">
                  {row + 1}
                </text>
              </g>
            ))}
            {discs.map(({ side, cell }) => (
              <g key={at(cell)} class="ghost" transform={at(cell)}>
                <circle r="0.37" fill={seatLooks[side].pale} stroke={seatLooks[side].deep} />
                <path d={emblemPaths[seatLooks[side].emblem]} transform="scale(0.02)" fill={seatLooks[side].colour} />
              </g>
            ))}
            {threats.map((threat) => {
              const strokes = strokesOf({ ...board, stacks }, threat);
              return (
                <g key={`${threat.side} ${at(threat.cell)}`} class="line">
                  <path d={strokes} />
                  <path d={strokes} />
                </g>
              );
            })}
            {threats.map(({ side, cell }) => (
              <g key={`${side} ${at(cell)}`} class="target" transform={at(cell)}>
                <circle r="0.3" stroke={seatLooks[side].colour} />
                <path d={emblemPaths[seatLooks[side].emblem]} transform="scale(0.018)" fill={seatLooks[side].deep} />
              </g>
            ))}
          </g>
        </svg>
      )}
      {size && discs.length > 2 && (
        <svg class="order">
          {discs.map(({ cell }, index) => (
            <g key={at(cell)} transform={`${toCells} ${at(cell)} translate(0.31 0.31)`}>
              <circle r="0.16" />
              <text y="0.08" font-size="0.23">
                {index + 1}
              </text>
            </g>
          ))}
        </svg>
      )}
    </div>
  );
}

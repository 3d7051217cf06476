import { t } from '#renderer/kit/session.ts';
import type { Generated } from '#shared/games/rullo/computer/generate.ts';
import { writeCode } from '#shared/games/rullo/files/code.ts';
import { say } from './messages';

const pitch = 24;
/** How far the targets stand off from the grid, in cells. */
const gap = 0.15;

function placed(row: number, column: number): string {
  return `translate(${(column + 0.5) * pitch} ${(row + 0.5) * pitch})`;
}

interface PrintedPuzzleProps extends Generated {
  readonly number: number;
  /** Crosses out the numbers that are off in the solution. */
  readonly solved: boolean;
}

/** A puzzle in black lines, to be solved with a pencil, over its code. */
export function PrintedPuzzle({ puzzle, solution, number, solved }: PrintedPuzzleProps) {
  const { size, values, targets } = puzzle;
  const side = (size + 1 + gap) * pitch;
  const label = t(say(solved ? 'solution' : 'puzzle', { number }));
  return (
    <div class="rullo-printed">
      <h2>{label}</h2>
      <svg viewBox={`-1 -1 ${side + 2} ${side + 2}`} role="img" aria-label={label}>
        {values.map((value, cell) => {
          const crossed = solved && !solution[cell];
          return (
            <g key={cell} class={crossed ? 'off' : undefined} transform={placed(Math.floor(cell / size), cell % size)}>
              <rect x={-pitch / 2} y={-pitch / 2} width={pitch} height={pitch} />
              <text y="4.6">{value}</text>
              {crossed && <path d="M-8 8L8-8" />}
            </g>
          );
        })}
        <rect class="frame" width={size * pitch} height={size * pitch} />
        {targets.map((target, line) => (
          <g
            key={line}
            class="target"
            transform={line < size ? placed(line, size + gap) : placed(size + gap, line - size)}
          >
            <circle r="10" />
            <text y="3.9" class={target > 99 ? 'long' : undefined}>
              {target}
            </text>
          </g>
        ))}
      </svg>
      <p>{writeCode(puzzle)}</p>
    </div>
  );
}

import { useRef } from 'preact/hooks';
import { Icon, type IconShape } from '#renderer/kit/icon.tsx';
import { t } from '#renderer/kit/session.ts';
import { useSize } from '#renderer/kit/use-size.ts';
import { landingCell, type Board } from '#shared/games/connect4/board.ts';
import type { Message } from '#shared/words/message.ts';
import { centre, layOut } from './layout';
import { say } from './messages';

/** A word about a move, shown in the hole where its disc would land. Each tone has its own shape as well as colour. */
export interface Badge {
  readonly column: number;
  readonly tone: 'win' | 'draw' | 'loss' | 'estimate' | 'hint' | 'played';
  readonly caption?: Message;
  readonly sign?: string;
  readonly icon?: IconShape;
  /** What the badge says, in full, for the cell's accessible name. */
  readonly note: Message;
}

interface BadgesProps {
  readonly board: Board;
  readonly badges: readonly Badge[];
  readonly aimed: number | null;
}

export function Badges({ board, badges, aimed }: BadgesProps) {
  const layer = useRef<HTMLDivElement>(null);
  const size = useSize(layer);
  const layout = size && layOut(size, board);
  return (
    <div ref={layer} class="connect4-badges" aria-hidden="true">
      {layout &&
        badges.map(({ column, tone, caption, sign, icon }) => {
          const cell = landingCell(board, column);
          const { x, y } = centre(layout, cell);
          return (
            <div
              key={`${column} ${cell.row}`}
              class={`connect4-badge ${tone} ${column === aimed ? 'aimed' : ''}`}
              style={`left:${x}px;top:${y}px;font-size:${layout.pitch}px`}
            >
              {caption && layout.pitch >= 46 && <small>{t(caption)}</small>}
              {icon ? <Icon shape={icon} /> : <b>{sign}</b>}
            </div>
          );
        })}
    </div>
  );
}

export function hintBadges(column: number | null): Badge[] {
  return column === null ? [] : [{ column, tone: 'hint', icon: 'bulb', note: say('hintedCell') }];
}

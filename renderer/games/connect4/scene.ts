import { Easing } from '@tweenjs/tween.js';
import { Container, type Sprite } from 'pixi.js';
import type { Scene, Stage } from '#renderer/stage/stage.ts';
import { landingCell, type Cell, type Side } from '#shared/games/connect4/board.ts';
import type { Connect4View } from '#shared/games/connect4/types.ts';
import { seatLooks } from '#shared/look/tokens.ts';
import { discSprite, paintBack, paintFront, ringSprite } from './art';
import { centre, laneY, layOut } from './layout';

export interface RackFrame {
  readonly view: Connect4View;
  /** The disc that waits above the rack, and where. */
  readonly aim: { readonly side: Side; readonly column: number } | null;
}

/** How long a disc falls before it lands and is heard. It then bounces twice. */
export const fallMs = 260;
const bounceMs = 240;

/** An easing curve: a fall from 0 to 1, then two bounces that rise at most `hop` of the way back. */
function fallCurve(hop: number) {
  const strike = fallMs / (fallMs + bounceMs);
  return (part: number): number => {
    if (part < strike) {
      return (part / strike) ** 2;
    }
    const after = (part - strike) / (1 - strike);
    const [within, height] = after < 0.65 ? [after / 0.65, hop] : [(after - 0.65) / 0.35, hop / 4];
    return 1 - 4 * height * within * (1 - within);
  };
}

const keyOf = ({ column, row }: Cell, side: Side) => `${column} ${row} ${side}`;

export function rackScene(stage: Stage, first: RackFrame): Scene<RackFrame> {
  const layout = layOut(stage.size, first.view);
  const { pitch } = layout;
  const top = laneY(layout);
  const [discLayer, aimLayer, marks] = [new Container(), new Container(), new Container()];
  const back = stage.backdrop((pen) => paintBack(pen, stage, layout));
  stage.root.addChild(
    back,
    aimLayer,
    discLayer,
    stage.backdrop((pen) => paintFront(pen, stage, layout)),
    marks,
  );

  const discs = new Map<string, { sprite: Sprite; settle: () => void }>();
  let markings: (() => void)[] = [];
  let slide = (): void => undefined;
  let ghost: Sprite | null = null;

  function place(cell: Cell, side: Side, falls: boolean): void {
    const sprite = discLayer.addChild(discSprite(stage, pitch, side));
    const { x, y } = centre(layout, cell);
    sprite.position.set(x, falls ? top : y);
    const ease = fallCurve(Math.min(0.12, (pitch * 0.3) / (y - top)));
    const update = (part: number) => (sprite.y = top + (y - top) * part);
    discs.set(keyOf(cell, side), {
      sprite,
      settle: falls ? stage.animate({ ms: fallMs + bounceMs, ease, update }) : () => undefined,
    });
  }

  function showDiscs({ stacks }: Connect4View, moving: boolean): void {
    const wanted = new Map(
      stacks.flatMap((stack, column) =>
        stack.map((side, row) => [keyOf({ column, row }, side), { cell: { column, row }, side }]),
      ),
    );
    for (const [key, { sprite, settle }] of discs) {
      if (!wanted.has(key)) {
        discs.delete(key);
        settle();
        const { y, alpha } = sprite;
        const lift = (part: number) => Object.assign(sprite, { y: y - part * pitch * 1.2, alpha: alpha * (1 - part) });
        stage.animate({ ms: 200, update: lift, done: () => sprite.destroy() });
      }
    }
    wanted.forEach(({ cell, side }, key) => discs.has(key) || place(cell, side, moving));
  }

  /** Rings the winning line and dims the rest; while the game goes on, rings the last disc faintly. */
  function showMarks({ winningCells, winner, last }: Connect4View, moving: boolean): void {
    markings.forEach((finish) => finish());
    marks.removeChildren().forEach((mark) => mark.destroy());
    const winning = new Set(winningCells.map((cell) => keyOf(cell, winner ?? 0)));
    const appear = (delay: number, update: (part: number) => void, ease = Easing.Quadratic.Out) => {
      update(moving ? 0 : 1);
      return moving ? [stage.animate({ ms: 280, delay: fallMs + delay, ease, update })] : [];
    };
    const dim = (part: number) =>
      discs.forEach(({ sprite }, key) => (sprite.alpha = winner === null || winning.has(key) ? 1 : 1 - 0.45 * part));
    const ringed = winner === null && last ? [last] : winningCells;
    // High contrast outlines every hole in white, so a ring has to stand outside that.
    const outlined = stage.theme === 'contrast';
    markings = ringed.flatMap((cell, index) => {
      const ring = marks.addChild(ringSprite(stage, pitch, '#ffffff'));
      ring.position.copyFrom(centre(layout, cell));
      const grow = (part: number) => {
        ring.alpha = Math.min(1, part) * (winner === null && !outlined ? 0.6 : 1);
        ring.scale.set((outlined ? 1.1 : 1) * (winner === null ? 1 : 1.5 - 0.5 * part));
      };
      return appear(120 + index * 90, grow, Easing.Back.Out);
    });
    markings.push(...appear(120, dim));
  }

  function showAim({ view, aim }: RackFrame, previous: RackFrame | null): void {
    const from = previous?.view === view ? ghost?.x : undefined;
    slide();
    aimLayer.removeChildren().forEach((child) => child.destroy());
    ghost = null;
    if (!aim) {
      return;
    }
    const landing = landingCell(view, aim.column);
    const { x, y } = centre(layout, landing);
    const waiting = (ghost = aimLayer.addChild(discSprite(stage, pitch, aim.side)));
    waiting.position.set(from ?? x, top);
    if (landing.row < view.rows) {
      const look = seatLooks[aim.side];
      aimLayer
        .addChild(ringSprite(stage, pitch, stage.theme === 'light' ? look.deep : look.colour, true))
        .position.set(x, y);
    } else {
      waiting.alpha = 0.35;
    }
    if (from !== undefined) {
      slide = stage.animate({ ms: 90, update: (part) => (waiting.x = from + (x - from) * part) });
    } else if (previous) {
      waiting.scale.set(0);
      slide = stage.animate({ ms: 160, delay: 120, ease: Easing.Back.Out, update: (part) => waiting.scale.set(part) });
    }
  }

  return {
    show(frame, previous) {
      if (frame.view !== previous?.view) {
        showDiscs(frame.view, previous !== null);
        showMarks(frame.view, previous !== null);
      }
      showAim(frame, previous);
    },
  };
}

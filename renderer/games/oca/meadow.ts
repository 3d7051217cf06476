import { Easing } from '@tweenjs/tween.js';
import { Container, type Sprite } from 'pixi.js';
import { t } from '#renderer/kit/session.ts';
import type { Point } from '#renderer/stage/geometry.ts';
import type { Pen } from '#renderer/stage/pen.ts';
import type { Stage } from '#renderer/stage/stage.ts';
import { placeOf, type Board } from '#shared/games/oca/boards.ts';
import { itemAt, range } from '#shared/lists.ts';
import { emblemPaths, seatLooks } from '#shared/look/tokens.ts';
import { colours } from './art/colours';
import { at, fill, oval, pawn, swimmingGoose } from './art/figures';
import { paintMeadow } from './art/meadow';
import { paintNumeral, paintSquares, paintTag, squareUnits } from './art/squares';
import { centreOfSquare, layOut, standOf } from './layout';
import { say } from './messages';

const linear = Easing.Linear.None;
/** Rounds up to an even length: a sprite is placed by its centre, and an odd size would blur it. */
const even = (length: number) => 2 * Math.ceil(length / 2);
const between = (from: number, to: number, part: number) => from + (to - from) * part;

/** How a move is shown: the tokens wait, hop, and have all landed by `landingMs`. */
export interface Timing {
  readonly setOffMs: number;
  readonly hopMs: number;
  readonly landingMs: number;
}

/** A painted board with a pawn for each of `looks`, which are places in `seatLooks`. Squares are given in their order. */
export function meadow(stage: Stage, board: Board, looks: readonly number[]) {
  const layout = layOut(stage.size, board);
  const unit = layout.radius / squareUnits;
  /** A sprite of a figure in a square's units. */
  const figure = (key: string, width: number, height: number, draw: (pen: Pen) => void): Sprite =>
    stage.sprite(
      { width: even(width * unit), height: even(height * unit) },
      (pen) => at(pen, { x: 0, y: 0 }, unit, () => draw(pen)),
      key,
    );
  const onSquare = (sprite: Sprite, square: number, lower: number): Sprite => {
    const { x, y } = centreOfSquare(layout, square);
    sprite.position.set(Math.round(x), Math.round(y + lower * unit));
    return sprite;
  };

  stage.root.addChild(
    stage.backdrop((pen) => {
      paintMeadow(pen, stage, layout);
      paintSquares(pen, layout, stage.theme);
    }),
  );
  const geese = new Map(
    board.geese.map((square) => {
      // Each goose looks the way that the path goes.
      const facing = (board.side - placeOf(board, square).row) % 2 === 1 ? 1 : -1;
      const draw = (pen: Pen) => at(pen, { x: 0, y: 0 }, 0.55 * facing, () => swimmingGoose(pen));
      return [square, stage.root.addChild(onSquare(figure(`goose ${facing}`, 76, 116, draw), square, 15))];
    }),
  );
  const names = new Map([
    [0, t(say('startSign'))],
    [board.squares, t(say('goalSign', { square: board.squares }))],
  ]);
  const stones = range(board.squares).filter((square) => !names.has(square) && !geese.has(square));
  const numerals = new Map(
    stones.map((square) => {
      const numeral = figure(`numeral ${square}`, 52, 40, (pen) => paintNumeral(pen, square, colours[stage.theme]));
      return [square, stage.root.addChild(onSquare(numeral, square, 0))];
    }),
  );
  const crowd = stage.root.addChild(new Container({ sortableChildren: true }));
  // Tags lie over the tokens, so that no number is ever hidden.
  const tags = range(board.squares + 1).map((square) => {
    const text = names.get(square) ?? String(square);
    const tag = figure(`tag ${text}`, 24 + text.length * 11, 30, (pen) => paintTag(pen, text, colours[stage.theme]));
    return stage.root.addChild(onSquare(tag, square, 33));
  });
  const tokens = looks.map((look) => ({
    shadow: crowd.addChild(figure('shadow', 52, 20, (pen) => oval(pen, 0, 0, 24, 8, '#10281566'))),
    piece: crowd.addChild(figure(`pawn ${look}`, 52, 148, (pen) => pawn(pen, look))),
  }));

  /** A stone's number moves to a tag while a token stands on it. */
  function showNumbers(taken: readonly number[]): void {
    for (const [square, numeral] of numerals) {
      numeral.visible = !taken.includes(square);
      itemAt(tags, square).visible = !numeral.visible;
    }
  }

  function stand(seat: number, { x, y }: Point, lift = 0): void {
    const { shadow, piece } = itemAt(tokens, seat);
    shadow.position.set(x, y);
    shadow.scale.set(1 - lift * 0.4);
    piece.position.set(x, y - lift * 34 * unit);
    piece.scale.set(1 - lift * 0.06, 1 + lift * 0.08);
    piece.zIndex = y;
  }

  function hop(seat: number, stops: readonly Point[], { setOffMs, hopMs }: Timing): void {
    const hops = stops.length - 1;
    const update = (part: number) => {
      const index = Math.min(hops - 1, Math.floor(part * hops));
      const within = part * hops - index;
      const [from, to] = [itemAt(stops, index), itemAt(stops, index + 1)];
      const spot = { x: between(from.x, to.x, within), y: between(from.y, to.y, within) };
      stand(seat, spot, 4 * within * (1 - within));
    };
    stage.animate({ ms: hops * hopMs, delay: setOffMs, ease: linear, update });
  }

  /** A moving token hops through each square on its way. The others only shift to share a square or to close a gap. */
  function move(seat: number, squares: readonly number[], previous: readonly number[], timing: Timing): void {
    const { hopMs, landingMs } = timing;
    const [from, to] = [itemAt(previous, seat), itemAt(squares, seat)];
    const [before, after] = [standOf(layout, previous, seat), standOf(layout, squares, seat)];
    if (from !== to) {
      const way = range(Math.abs(to - from) - 1).map((step) => from + (step + 1) * Math.sign(to - from));
      hop(seat, [before, ...way.map((square) => standOf(layout, [square], 0)), after], timing);
    } else if (before.x !== after.x || before.y !== after.y) {
      const update = (part: number) =>
        stand(seat, { x: between(before.x, after.x, part), y: between(before.y, after.y, part) });
      stage.animate({ ms: hopMs, delay: Math.max(0, landingMs - hopMs), update });
    }
  }

  function startle(square: number, delay: number): void {
    const goose = geese.get(square);
    if (!goose) {
      return;
    }
    const update = (part: number) => {
      goose.scale.set(1 + 0.45 * Math.sin(part * Math.PI));
      goose.rotation = 0.2 * Math.sin(part * 4 * Math.PI);
    };
    stage.animate({ ms: 450, delay, ease: linear, update });
  }

  function celebrate(delay: number): void {
    const goal = centreOfSquare(layout, board.squares);
    for (const index of range(28)) {
      const { colour } = itemAt(seatLooks, index % seatLooks.length);
      const star = stage.root.addChild(figure(`star ${colour}`, 22, 22, (pen) => fill(pen, emblemPaths.star, colour)));
      const [angle, reach] = [index * 2.4, layout.down * (0.8 + (index % 5) * 0.3)];
      star.alpha = 0;
      const update = (part: number) => {
        const out = Easing.Cubic.Out(part) * reach;
        star.position.set(
          goal.x + Math.cos(angle) * out,
          goal.y + Math.sin(angle) * out * 0.7 + part ** 2 * layout.down,
        );
        star.rotation = part * 6;
        star.alpha = Math.min(1, 3 * (1 - part));
      };
      stage.animate({ ms: 1200, delay, ease: linear, update, done: () => star.destroy() });
    }
  }

  return {
    startle,
    celebrate,
    place(squares: readonly number[]): void {
      stage.finishAnimations();
      tokens.forEach((_, seat) => stand(seat, standOf(layout, squares, seat)));
      showNumbers(squares);
    },
    move(squares: readonly number[], previous: readonly number[], timing: Timing): void {
      stage.finishAnimations();
      tokens.forEach((_, seat) => move(seat, squares, previous, timing));
      const resting = squares.filter((square, seat) => square === previous[seat]);
      stage.animate({ ms: 1, delay: timing.setOffMs, update: () => showNumbers(resting) });
      stage.animate({ ms: 1, delay: timing.landingMs, update: () => showNumbers(squares) });
    },
  };
}

import { Easing } from '@tweenjs/tween.js';
import { Container, type Sprite } from 'pixi.js';
import { cellRect, centreOf } from '#renderer/stage/geometry.ts';
import type { Scene, Stage } from '#renderer/stage/stage.ts';
import { cellsOf, lineSum, linesThrough } from '#shared/games/rullo/rules/puzzle.ts';
import type { RulloView } from '#shared/games/rullo/rules/view.ts';
import { bandSprite, cursorSprite, hintSprite, paintMat, sumSprite } from './art';
import { cellAt, layOut, lineEnds } from './layout';
import { follower, makeTarget, makeTile, type TileState } from './pieces';

export interface TrayFrame {
  readonly view: RulloView;
  /** Null where nobody is playing. */
  readonly cursor: number | null;
  /** The cell whose row and column show their sums. */
  readonly sumsAt: number | null;
  /** The locked cell that was last pressed. Each press is a new object. */
  readonly rattled: { readonly cell: number } | null;
}

function tileState({ puzzle, on, locked, hint }: RulloView, cell: number): TileState {
  const lit = hint && ('line' in hint ? cellsOf(puzzle.size, hint.line) : [hint.cell]);
  return { on: on[cell] === true, locked: locked[cell] === true, faded: lit !== null && !lit.includes(cell) };
}

export function trayScene(stage: Stage, first: TrayFrame): Scene<TrayFrame> {
  const { puzzle } = first.view;
  const { size } = puzzle;
  const layout = layOut(stage.size, size);
  const middle = centreOf(layout.grid);
  const centre = (cell: number) => centreOf(cellRect(layout, cellAt(size, cell)));

  const tiles = puzzle.values.map((value, cell) => makeTile(stage, layout, cell, value, tileState(first.view, cell)));
  const targets = puzzle.targets.map((amount, line) =>
    lineEnds(layout, line).map((end) => makeTarget(stage, layout, end, amount, first.view.met[line] === true)),
  );
  const band = (line: number, lit: boolean): Sprite => {
    const [end] = lineEnds(layout, line);
    const sprite = bandSprite(stage, layout, lit);
    sprite.position.set(line < size ? middle.x : end.x, line < size ? end.y : middle.y);
    sprite.rotation = line < size ? 0 : Math.PI / 2;
    return sprite;
  };
  const [rowBand, columnBand, ring] = [band(0, false), band(size, false), cursorSprite(stage, layout)];
  const [under, over] = [new Container(), new Container()];
  stage.root.addChild(
    stage.backdrop((pen) => paintMat(pen, stage, layout)),
    rowBand,
    columnBand,
    under,
    ...[...tiles, ...targets.flat()].map(({ root }) => root),
    ring,
    over,
  );
  const startsAt = centre(first.cursor ?? 0);
  const slideX = follower(stage, startsAt.x, 110, (x) => (ring.x = columnBand.x = x));
  const slideY = follower(stage, startsAt.y, 110, (y) => (ring.y = rowBand.y = y));
  let settleMarks = (): void => undefined;

  /** The lit lines and labels of a hint and of the sums. */
  function showMarks({ view: { hint, on }, sumsAt }: TrayFrame, moving: boolean): void {
    settleMarks();
    [...under.removeChildren(), ...over.removeChildren()].forEach((mark) => mark.destroy());
    if (hint) {
      const sign = hint.reason === 'wrongLock' ? 'wrong' : hint.on ? 'on' : 'off';
      over.addChild(hintSprite(stage, layout, sign)).position.copyFrom(centre(hint.cell));
      if ('line' in hint) {
        under.addChild(band(hint.line, true));
      }
    }
    for (const line of sumsAt === null ? [] : linesThrough(size, sumsAt)) {
      under.addChild(band(line, true));
      // Over the far target, so that the near one is still there to compare it with.
      over.addChild(sumSprite(stage, layout, lineSum(puzzle, on, line))).position.copyFrom(lineEnds(layout, line)[1]);
    }
    const update = (part: number) => {
      under.alpha = over.alpha = Math.min(1, part);
      over.children.forEach((mark) => mark.scale.set(0.6 + 0.4 * part));
    };
    if (moving && over.children.length > 0) {
      settleMarks = stage.animate({ ms: 240, ease: Easing.Back.Out, update });
    }
  }

  function showBoard(view: RulloView, before: RulloView): void {
    tiles.forEach((tile, cell) => tile.show(tileState(view, cell)));
    targets.forEach((ends, line) => ends.forEach((end) => end.show(view.met[line] === true)));
    if (view.ending === 'won' && !before.ending) {
      tiles.forEach((tile, cell) => view.on[cell] && tile.hop(250 + 45 * (Math.floor(cell / size) + (cell % size))));
    }
  }

  return {
    show(frame, previous) {
      const { view, cursor, sumsAt, rattled } = frame;
      if (previous && view !== previous.view) {
        showBoard(view, previous.view);
      }
      const marksAreNew = view.hint?.cell !== previous?.view.hint?.cell || sumsAt !== previous?.sumsAt;
      if (marksAreNew || view !== previous?.view) {
        showMarks(frame, previous !== null && marksAreNew);
      }
      if (previous && rattled && rattled !== previous.rattled) {
        tiles[rattled.cell]?.rattle();
      }
      ring.visible = cursor !== null;
      rowBand.visible = columnBand.visible = cursor !== null && view.hint === null;
      if (cursor !== null) {
        slideX(centre(cursor).x);
        slideY(centre(cursor).y);
      }
    },
  };
}

import { Easing } from '@tweenjs/tween.js';
import { Container, type Sprite } from 'pixi.js';
import { cellRect, centreOf } from '#renderer/stage/geometry.ts';
import type { Scene, Stage } from '#renderer/stage/stage.ts';
import { certainCells } from '#shared/games/rullo/rules/hint-words.ts';
import { cellsOf, excessOf, lineSum, linesThrough } from '#shared/games/rullo/rules/puzzle.ts';
import type { RulloView } from '#shared/games/rullo/rules/view.ts';
import { bandSprite, certainSprite, cursorSprite, hintSprite, paintMat, sumSprite } from './art';
import { cellAt, layOut, lineEnds } from './layout';
import { follower, makeTarget, makeTile, type TargetState, type TileState } from './pieces';

export interface TrayFrame {
  readonly view: RulloView;
  /** Null where nobody is playing. */
  readonly cursor: number | null;
  readonly locking: boolean;
  /** The cell whose row and column show their sums. */
  readonly sumsAt: number | null;
  /** The locked cell that was last pressed. Each press is a new object. */
  readonly rattled: { readonly cell: number } | null;
}

/** The line that a nudge or a hint speaks of. */
function litLine({ nudge, hint }: RulloView): number | undefined {
  return hint && 'line' in hint ? hint.line : nudge?.line;
}

/** A met line's tab is an offer to lock it, so it goes once there is nothing to lock. */
function targetState({ puzzle, on, locked, met, aids, ending }: RulloView, line: number): TargetState {
  const settled = met[line] && (ending !== null || cellsOf(puzzle.size, line).every((cell) => locked[cell]));
  return { met: met[line] === true, excess: aids && !settled ? excessOf(puzzle, on, line) : null };
}

function tileState(view: RulloView, cell: number): TileState {
  const { puzzle, on, locked, hint } = view;
  const line = litLine(view);
  const lit = line === undefined ? hint && [hint.cell] : cellsOf(puzzle.size, line);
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
    lineEnds(layout, line).map((end) =>
      makeTarget(stage, layout, end, amount, first.view.aids, targetState(first.view, line)),
    ),
  );
  const band = (line: number, lit: boolean): Sprite => {
    const [end] = lineEnds(layout, line);
    const sprite = bandSprite(stage, layout, lit);
    sprite.position.set(line < size ? middle.x : end.x, line < size ? end.y : middle.y);
    sprite.rotation = line < size ? 0 : Math.PI / 2;
    return sprite;
  };
  const [rowBand, columnBand] = [band(0, false), band(size, false)];
  const [plainRing, lockingRing] = [cursorSprite(stage, layout, false), cursorSprite(stage, layout, true)];
  const ring = new Container({ children: [plainRing, lockingRing] });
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
  function showMarks({ view, sumsAt }: TrayFrame, moving: boolean): void {
    const { hint, on, locked } = view;
    const lit = litLine(view);
    settleMarks();
    [...under.removeChildren(), ...over.removeChildren()].forEach((mark) => mark.destroy());
    if (hint) {
      const sign = hint.reason === 'wrongLock' || hint.reason === 'wrongOff' ? 'wrong' : hint.on ? 'on' : 'off';
      over.addChild(hintSprite(stage, layout, sign)).position.copyFrom(centre(hint.cell));
      for (const cell of 'line' in hint ? certainCells(puzzle, hint, on).filter((at) => !locked[at]) : []) {
        over.addChild(certainSprite(stage, layout)).position.copyFrom(centre(cell));
      }
    }
    if (lit !== undefined) {
      under.addChild(band(lit, true));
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
    if (moving && over.children.length + under.children.length > 0) {
      settleMarks = stage.animate({ ms: 240, ease: Easing.Back.Out, update });
    }
  }

  function showBoard(view: RulloView, before: RulloView): void {
    tiles.forEach((tile, cell) => tile.show(tileState(view, cell)));
    targets.forEach((ends, line) => ends.forEach((end) => end.show(targetState(view, line))));
    if (view.ending === 'won' && !before.ending) {
      tiles.forEach((tile, cell) => view.on[cell] && tile.hop(250 + 45 * (Math.floor(cell / size) + (cell % size))));
    }
  }

  return {
    show(frame, previous) {
      const { view, cursor, locking, sumsAt, rattled } = frame;
      if (previous && view !== previous.view) {
        showBoard(view, previous.view);
      }
      const marksAreNew =
        view.hint?.cell !== previous?.view.hint?.cell ||
        view.nudge?.line !== previous?.view.nudge?.line ||
        sumsAt !== previous?.sumsAt;
      if (marksAreNew || view !== previous?.view) {
        showMarks(frame, previous !== null && marksAreNew);
      }
      if (previous && rattled && rattled !== previous.rattled) {
        tiles[rattled.cell]?.rattle();
      }
      ring.visible = cursor !== null;
      [plainRing.visible, lockingRing.visible] = [!locking, locking];
      rowBand.visible = columnBand.visible = cursor !== null && !view.hint && !view.nudge;
      if (cursor !== null) {
        slideX(centre(cursor).x);
        slideY(centre(cursor).y);
      }
    },
  };
}

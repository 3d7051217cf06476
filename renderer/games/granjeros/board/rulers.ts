import { Container, Graphics } from 'pixi.js';
import { isGuestPage } from '#renderer/kit/page.ts';
import { write, type Pen } from '#renderer/stage/pen.ts';
import type { Stage } from '#renderer/stage/stage.ts';
import { box, fill, oval } from '#shared/games/granjeros/art/drawing.ts';
import type { Size as FieldSize } from '#shared/games/granjeros/types.ts';
import { range } from '#shared/lists.ts';
import { clamp, type Layout } from './layout';
import { spriteOf } from './paint';
import { meadows } from './scenery';

/** A part of the scene that is made once, and moved as the camera does. */
interface Following {
  readonly layer: Container;
  place(layout: Layout): void;
}

const post = [fill(box(-24, -34, 48, 72, 18), '#7a4a2b'), fill(oval(0, -22, 24, 18), '#dba35a')];

/** Adds a rectangle of one colour, and returns the function that places it. */
function slab(layer: Container, color: string, alpha = 1) {
  const shape = layer.addChild(new Graphics().rect(0, 0, 1, 1).fill({ color, alpha }));
  return (x: number, y: number, width: number, height: number) => {
    shape.position.set(x, y);
    shape.scale.set(width, height);
  };
}

/** The yard under the plots, with a wooden fence round it. */
export function fenceOf(stage: Stage, { grid: whole, ruler }: Layout): Following {
  const { path, fence } = meadows[stage.theme];
  const edge = Math.round(ruler * 0.4);
  const rail = Math.max(2, Math.round(ruler * 0.15));
  const layer = new Container({ isRenderGroup: true });
  const [shadow, rails, ground] = [slab(layer, '#1d3a14', 0.25), slab(layer, fence), slab(layer, path)];
  const along = (length: number) => {
    const gaps = Math.round(length / (ruler * 1.7)) + 1;
    return range(gaps + 1).map((index) => index / gaps);
  };
  const posts = [
    ...along(whole.height).flatMap((down) => [0, 1].map((across) => ({ across, down }))),
    ...along(whole.width).flatMap((across) => [0, 1].map((down) => ({ across, down }))),
  ].map((spot) => ({ ...spot, sprite: layer.addChild(spriteOf(stage, 'post', rail * 5, () => post)) }));
  return {
    layer,
    place({ grid }) {
      const [width, height] = [grid.width + ruler + edge + 2 * rail, grid.height + ruler + edge + 2 * rail];
      layer.position.set(grid.x - ruler - rail, grid.y - ruler - rail);
      shadow(rail, rail, width, height);
      rails(0, 0, width, height);
      ground(rail, rail, width - 2 * rail, height - 2 * rail);
      for (const { sprite, across, down } of posts) {
        sprite.position.set(rail / 2 + across * (width - rail), rail / 2 + down * (height - rail));
      }
    },
  };
}

/** Row and column numbers. They stay at the board's edge when the field is moved past it. */
export function rulersOf(stage: Stage, { rows, columns }: FieldSize, { pitch: least, ruler }: Layout): Following {
  const { path, ink } = meadows[stage.theme];
  const layer = new Container({ isRenderGroup: true });
  const [above, beside] = [slab(layer, path), slab(layer, path)];
  const pixels = clamp(least * 0.62, 11, ruler * 0.68);
  // Even, so that a number centred on a whole pixel is not blurred.
  const side = 2 * Math.ceil(ruler / 2);
  const numbers = (count: number) =>
    range(count).map((index) => {
      const draw = (pen: Pen) => write(pen, String(index + 1), { x: 0, y: 0 }, pixels, ink);
      return layer.addChild(stage.sprite({ width: side, height: side }, draw, `ruler ${index}`));
    });
  const [ofColumns, ofRows] = [numbers(columns), numbers(rows)];
  return {
    layer,
    place({ grid, pitch }) {
      const [left, top] = [Math.max(0, grid.x - ruler), Math.max(0, grid.y - ruler)];
      above(left, top, grid.x + grid.width - left, ruler);
      beside(left, top, ruler, grid.y + grid.height - top);
      // Where numbers would run together, only the even ones are shown, or on a phone's tiny plots every fifth.
      const every = 2 * pitch < pixels * 1.5 && isGuestPage() ? 5 : 2;
      const hasRoom = (index: number, ems: number) => (index + 1) % every === 0 || pitch >= pixels * ems;
      ofColumns.forEach((number, column) => {
        number.position.set(Math.round(grid.x + (column + 0.5) * pitch), Math.round(top + ruler / 2));
        number.visible = number.x > left + ruler && hasRoom(column, 1.5);
      });
      ofRows.forEach((number, row) => {
        number.position.set(Math.round(left + ruler / 2), Math.round(grid.y + (row + 0.5) * pitch));
        number.visible = number.y > top + ruler && hasRoom(row, 1.05);
      });
    },
  };
}

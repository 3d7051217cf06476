import type { Point } from '#renderer/stage/geometry.ts';
import { gradient, type Pen } from '#renderer/stage/pen.ts';
import type { Stage } from '#renderer/stage/stage.ts';
import { Chance } from '#shared/chance.ts';
import { fill, line, oval, placed, tinted, type Drawing } from '#shared/games/granjeros/art/drawing.ts';
import { barn, tank, tree } from '#shared/games/granjeros/art/things.ts';
import { range } from '#shared/lists.ts';
import type { Layout } from './layout';
import { paint } from './paint';

export const meadows = {
  light: { grass: ['#b9d974', '#86bd58'], tuft: '#6aa348', path: '#e9d29c', fence: '#a8712f', ink: '#33241a', dusk: 0 },
  dark: {
    grass: ['#3a5a38', '#27432e'],
    tuft: '#4f7748',
    path: '#33291f',
    fence: '#8a6238',
    ink: '#f8edda',
    dusk: 0.25,
  },
  contrast: {
    grass: ['#000000', '#000000'],
    tuft: '#000000',
    path: '#000000',
    fence: '#ffffff',
    ink: '#ffffff',
    dusk: 0,
  },
};

export interface Yard {
  readonly tank: Point;
  readonly barn: Point;
  /** The size of the tank and of the barn; 0 where the field leaves them no room. */
  readonly size: number;
}

/** The tank and the barn stand on either side of the whole field, or out of sight beyond the board's edges. */
export function yardOf({ size: { width, height } }: Stage, { grid, ruler }: Layout): Yard {
  const [left, right] = [grid.x - ruler * 1.3, width - grid.x - grid.width - ruler * 0.5];
  const size = Math.min(left * 0.92, right * 0.92, height * 0.36);
  const y = height * 0.42;
  return size < 44
    ? { tank: { x: 0, y }, barn: { x: width, y }, size: 0 }
    : { tank: { x: left / 2, y }, barn: { x: width - right / 2, y }, size };
}

/** Grass, flowers and buildings: all that never moves. */
export function paintMeadow(pen: Pen, stage: Stage, yard: Yard): void {
  const { width, height } = stage.size;
  const meadow = meadows[stage.theme];
  const put = (drawing: Drawing, { x, y }: Point, size: number) => {
    pen.save();
    pen.translate(x, y);
    paint(pen, drawing, size);
    pen.restore();
  };
  pen.fillStyle = gradient(pen, 0, height, meadow.grass);
  pen.fillRect(0, 0, width, height);
  const atDusk = (drawing: Drawing) => tinted(drawing, '#16241c', meadow.dusk);

  if (stage.theme !== 'contrast') {
    const chance = Chance.fromSeed(7);
    const tuft = [line('M-22 20L-34-12M0 20V-26M22 20L36-10', meadow.tuft, 13)];
    const petals = range(5).flatMap((petal) => placed([fill(oval(0, -22, 15), '#fffaf0')], 0, 0, 1, petal * 72));
    const flower = atDusk([...petals, fill(oval(0, 0, 13), '#f8c13e')]);
    for (const index of range(110)) {
      const spot = { x: chance.between(0, width), y: chance.between(0, height) };
      put(index % 5 === 0 ? flower : tuft, spot, height * 0.028);
    }
  }
  if (yard.size > 0) {
    const standing = (drawing: Drawing) => atDusk([fill(oval(0, 43, 44, 7), '#1d3a14', 0.25), ...drawing]);
    put(standing(tank), yard.tank, yard.size);
    put(standing(barn), yard.barn, yard.size);
    put(atDusk(tree), { x: yard.tank.x - yard.size * 0.12, y: height * 0.8 }, yard.size * 0.8);
    put(atDusk(tree), { x: yard.barn.x + yard.size * 0.18, y: height * 0.13 }, yard.size * 0.55);
  }
}

import type { Sprite } from 'pixi.js';
import { circle, gradient, roundedRect, write, type Pen } from '#renderer/stage/pen.ts';
import type { Stage } from '#renderer/stage/stage.ts';
import type { Side } from '#shared/games/connect4/board.ts';
import { emblemColours } from '#shared/games/connect4/picture.ts';
import { range } from '#shared/lists.ts';
import { emblemPaths, seatLooks } from '#shared/look/tokens.ts';
import { centre, foot, rim, type RackLayout } from './layout';

const holeRadius = 0.405;
const discRadius = 0.44;

const plastic = { light: '#3b76d4', mid: '#2459b3', deep: '#153a7d', darkest: '#0d2654' };

function holes(layout: RackLayout) {
  return range(layout.columns).flatMap((column) => range(layout.rows).map((row) => centre(layout, { column, row })));
}

/** A moulded counter: a bevelled edge, a sunken face and a raised emblem. */
export function discSprite(stage: Stage, pitch: number, side: Side): Sprite {
  const { colour, deep, pale, emblem } = seatLooks[side];
  const radius = pitch * discRadius;
  const paint = (pen: Pen) => {
    circle(pen, { x: 0, y: 0 }, radius, gradient(pen, -radius, radius, [pale, colour, colour, colour, deep]));
    circle(pen, { x: 0, y: 0 }, radius * 0.72, gradient(pen, -radius, radius * 0.9, [deep, colour, pale]));
    circle(pen, { x: 0, y: 0 }, radius * 0.665, colour);
    pen.scale(radius / 21, radius / 21);
    const shape = new Path2D(emblemPaths[emblem]);
    const { face, edge } = emblemColours(side);
    pen.translate(0, 0.9);
    pen.fillStyle = edge;
    pen.fill(shape);
    pen.translate(0, -0.9);
    pen.fillStyle = face;
    pen.fill(shape);
  };
  return stage.sprite({ width: pitch, height: pitch }, paint, `disc ${side}`);
}

/** A ring round a cell: the last disc, a winning one, or where the next would land. */
export function ringSprite(stage: Stage, pitch: number, colour: string, dashed = false): Sprite {
  const paint = (pen: Pen) => {
    const radius = pitch * (dashed ? 0.31 : 0.43);
    pen.strokeStyle = colour;
    pen.lineWidth = pitch * (dashed ? 0.05 : 0.075);
    pen.lineCap = 'round';
    pen.setLineDash(dashed ? [(Math.PI * radius) / 12, (Math.PI * radius) / 8] : []);
    pen.beginPath();
    pen.arc(0, 0, radius, 0, 2 * Math.PI);
    pen.stroke();
  };
  return stage.sprite({ width: pitch, height: pitch }, paint, `ring ${colour} ${dashed}`);
}

/** What lies behind the discs: the rack's shadow on the table, and its far wall. */
export function paintBack(pen: Pen, stage: Stage, { grid, pitch }: RackLayout): void {
  const bottom = grid.y + grid.height + (rim + foot) * pitch;
  pen.save();
  pen.filter = `blur(${pitch * 0.08 * stage.resolution}px)`;
  pen.globalAlpha = 0.45;
  const shadow = {
    x: grid.x - pitch * 0.4,
    y: bottom - pitch * 0.25,
    width: grid.width + pitch * 0.8,
    height: pitch * 0.3,
  };
  roundedRect(pen, shadow, pitch, stage.palette.shadow);
  pen.restore();
  const wall = { light: ['#e9dcc4', '#f7eedd'], dark: ['#120e14', '#1d1820'], contrast: ['#000000', '#000000'] }[
    stage.theme
  ];
  roundedRect(pen, grid, 0, gradient(pen, grid.y, grid.y + grid.height, wall));
}

/** The face of the rack, with its holes cut out, on a foot that numbers the columns. */
export function paintFront(pen: Pen, stage: Stage, layout: RackLayout): void {
  const { grid, pitch } = layout;
  const edge = rim * pitch;
  const face = {
    x: grid.x - edge,
    y: grid.y - edge,
    width: grid.width + 2 * edge,
    height: grid.height + 2 * edge + pitch * 0.3,
  };
  const inset = (by: number) => ({
    x: face.x + by,
    y: face.y + by,
    width: face.width - 2 * by,
    height: face.height - 2 * by,
  });
  const shade = (colours: string[]) => gradient(pen, face.y, face.y + face.height, colours);
  roundedRect(
    pen,
    face,
    pitch * 0.36,
    stage.theme === 'contrast' ? '#ffffff' : shade(['#86b2f5', plastic.deep, plastic.darkest]),
  );
  roundedRect(pen, inset(pitch * 0.04), pitch * 0.32, shade([plastic.light, plastic.mid]));

  const radius = pitch * holeRadius;
  for (const hole of holes(layout)) {
    const lip = radius * 1.13;
    circle(
      pen,
      hole,
      lip,
      stage.theme === 'contrast'
        ? '#ffffff'
        : gradient(pen, hole.y - lip, hole.y + lip, [plastic.darkest, plastic.mid, '#79a8f0']),
    );
    pen.globalCompositeOperation = 'destination-out';
    circle(pen, hole, radius, '#000000');
    pen.globalCompositeOperation = 'source-over';
    const depth = pen.createRadialGradient(
      hole.x,
      hole.y + radius * 0.16,
      radius * 0.86,
      hole.x,
      hole.y + radius * 0.08,
      radius * 1.12,
    );
    depth.addColorStop(0, '#0d265400');
    depth.addColorStop(1, '#0d265499');
    circle(pen, hole, radius + 0.5, depth);
  }

  const base = {
    x: face.x - pitch * 0.24,
    y: grid.y + grid.height + edge * 0.8,
    width: face.width + pitch * 0.48,
    height: foot * pitch,
  };
  roundedRect(pen, base, pitch * 0.2, plastic.darkest);
  roundedRect(
    pen,
    { ...base, height: base.height * 0.87 },
    pitch * 0.2,
    gradient(pen, base.y, base.y + base.height, ['#4c85dd', plastic.deep, plastic.deep, plastic.deep, plastic.deep]),
  );
  for (const column of range(layout.columns)) {
    write(
      pen,
      String(column + 1),
      { x: centre(layout, { column, row: 0 }).x, y: base.y + base.height * 0.48 },
      pitch * 0.36,
      '#ffffff',
    );
  }
}

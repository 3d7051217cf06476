import type { Sprite } from 'pixi.js';
import type { Rect } from '#renderer/stage/geometry.ts';
import { circle, gradient, roundedRect, write, type Pen } from '#renderer/stage/pen.ts';
import type { Stage } from '#renderer/stage/stage.ts';
import { materials, padlockPath, rosettePath } from '#shared/games/rullo/picture.ts';
import { grown, matMargin, targetGap, type Layout } from './layout';

const origin = { x: 0, y: 0 };
const wrongColour = '#ff8a75';

/** How far a tile stands above its socket, in pitches. */
export const tileHeight = 0.085;

const highContrast: typeof materials = {
  ...materials,
  mat: '#000000',
  matLight: '#000000',
  matDeep: '#000000',
  ring: '#ffffff',
  tray: '#000000',
  trayLight: '#000000',
  trayDeep: '#8c8c8c',
  socket: '#000000',
  socketInk: '#d0d0d0',
  tile: '#ffffff',
  tileShade: '#ffffff',
  tileSide: '#9a9a9a',
  lockedShade: materials.lockedTile,
  lock: '#000000',
  ink: '#000000',
  goldShade: materials.gold,
};

/** Slightly darker colours, for the dark theme. */
const dimmed: typeof materials = {
  ...materials,
  matLight: '#5f2b58',
  mat: '#48204a',
  tile: '#f7ecd4',
  tileShade: '#e6cfa3',
};

const coloursOf = ({ theme }: Stage) => ({ light: materials, dark: dimmed, contrast: highContrast })[theme];
const square = (half: number, y = 0): Rect => ({ x: -half, y: y - half, width: 2 * half, height: 2 * half });

function outline(pen: Pen, { x, y, width, height }: Rect, radius: number, colour: string, thickness: number): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.strokeStyle = colour;
  pen.lineWidth = thickness;
  pen.stroke();
}

/** Fills path data from a box of ±10, scaled to `radius`. */
function stamp(pen: Pen, path: string, x: number, y: number, radius: number, fill: Pen['fillStyle']): void {
  const placed = new Path2D();
  placed.addPath(new Path2D(path), new DOMMatrix().translate(x, y).scale(radius / 10));
  pen.fillStyle = fill;
  pen.fill(placed, 'evenodd');
}

/** A shared sprite, drawn in hundredths of a pitch. */
function piece(stage: Stage, { pitch }: Layout, key: string, draw: (pen: Pen) => void, span = 1): Sprite {
  const scaled = (pen: Pen) => {
    pen.scale(pitch / 100, pitch / 100);
    draw(pen);
  };
  const side = 2 * Math.ceil((pitch * span) / 2);
  return stage.sprite({ width: side, height: side }, scaled, key);
}

/** The stitched mat that holds the targets, and the tray that holds the tiles. */
export function paintMat(pen: Pen, stage: Stage, { grid, pitch }: Layout): void {
  const colours = coloursOf(stage);
  const lowered = (rect: Rect, by: number) => ({ ...rect, y: rect.y + by * pitch });
  const slab = (rect: Rect, radius: number, side: string, face: string[], edge: string) => {
    pen.save();
    pen.shadowColor = '#1c0a2470';
    pen.shadowBlur = pitch * 0.13 * stage.resolution;
    pen.shadowOffsetY = pitch * 0.04 * stage.resolution;
    roundedRect(pen, lowered(rect, 0.055), radius, side);
    pen.restore();
    roundedRect(pen, rect, radius, gradient(pen, rect.y, rect.y + rect.height, face));
    outline(pen, grown(rect, -1), radius, stage.theme === 'contrast' ? '#ffffff' : edge, 2);
  };
  const mat = grown(grid, matMargin * pitch);
  slab(mat, pitch * 0.62, colours.matDeep, [colours.matLight, colours.mat, colours.mat], '#ffffff1c');
  pen.setLineDash([pitch * 0.09, pitch * 0.075]);
  outline(pen, grown(mat, -pitch * 0.1), pitch * 0.53, `${colours.ring}55`, Math.max(1, pitch * 0.016));
  pen.setLineDash([]);
  const near = grown(grid, targetGap * pitch);
  for (const x of [near.x, near.x + near.width]) {
    for (const y of [near.y, near.y + near.height]) {
      stamp(
        pen,
        'M0-10Q1.4-1.4 10 0Q1.4 1.4 0 10Q-1.4 1.4-10 0Q-1.4-1.4 0-10Z',
        x,
        y,
        pitch * 0.17,
        `${colours.ring}50`,
      );
    }
  }
  slab(grown(grid, pitch * 0.11), pitch * 0.32, colours.trayDeep, [colours.trayLight, colours.tray], '#ffffff30');
}

/** What shows when a tile is pressed in: a hollow with its number, small and dim. */
export function socketSprite(stage: Stage, layout: Layout, value: number, locked: boolean): Sprite {
  const colours = coloursOf(stage);
  return piece(stage, layout, `socket ${value} ${locked}`, (pen) => {
    roundedRect(pen, square(42, 4), 20, '#ffffff38');
    roundedRect(pen, square(42, 2), 20, gradient(pen, -40, 44, ['#04161c', ...Array<string>(5).fill(colours.socket)]));
    write(pen, String(value), { x: 0, y: 4 }, value > 9 ? 36 : 42, colours.socketInk);
    if (locked) {
      outline(pen, square(40.5, 2), 19, colours.lockedShade, 3.5);
      stamp(pen, padlockPath, 24, -21, 10.5, colours.lockedTile);
    }
  });
}

/** A raised tile's side, which stays put while its face sinks over it. */
export function sideSprite(stage: Stage, layout: Layout, locked: boolean): Sprite {
  const colours = coloursOf(stage);
  return piece(stage, layout, `side ${locked}`, (pen) => {
    roundedRect(pen, { x: -44, y: -34, width: 88, height: 83.5 }, 22, '#04161c55');
    roundedRect(pen, { x: -43, y: -38, width: 86, height: 84 }, 20, locked ? colours.lockedSide : colours.tileSide);
  });
}

/** A tile's face, as it lies when pressed right in. A locked one is steel blue, with a rim and a padlock. */
export function faceSprite(stage: Stage, layout: Layout, value: number, locked: boolean): Sprite {
  const colours = coloursOf(stage);
  const shades = locked ? [colours.lockedTile, colours.lockedShade] : [colours.tile, colours.tile, colours.tileShade];
  return piece(stage, layout, `face ${value} ${locked}`, (pen) => {
    const face = { x: -43, y: -36, width: 86, height: 82 };
    roundedRect(pen, face, 20, gradient(pen, -36, 46, shades));
    outline(pen, grown(face, -1.5), 19, locked ? colours.lock : '#ffffffa0', locked ? 3 : 2);
    const pixels = value > 9 ? 46 : 56;
    write(pen, String(value), { x: 0, y: 7.5 }, pixels, '#ffffffb0');
    write(pen, String(value), { x: 0, y: 6 }, pixels, locked ? colours.lock : colours.ink);
    if (locked) {
      stamp(pen, padlockPath, 26, -18.5, 10.5, colours.lock);
    }
  });
}

/** A veil that dims a tile. A tint would do, but the canvas renderer repaints a texture for each shade. */
export function veilSprite(stage: Stage, layout: Layout): Sprite {
  const shape = { x: -43.5, y: -45, width: 87, height: 91.5 };
  return piece(stage, layout, 'veil', (pen) => roundedRect(pen, shape, 20, coloursOf(stage).tray));
}

/**
 * A line's target: a plain ring until the line adds up to it, and then a golden rosette. With `tabbed`, the ring's number
 * leaves room for a tab under it.
 */
export function targetSprite(stage: Stage, layout: Layout, amount: number, met: boolean, tabbed: boolean): Sprite {
  const colours = coloursOf(stage);
  return piece(stage, layout, `target ${amount} ${met} ${tabbed}`, (pen) => {
    if (met) {
      stamp(pen, rosettePath, 0, 4, 42, colours.goldSide);
      stamp(pen, rosettePath, 0, 0, 42, gradient(pen, -42, 42, [colours.gold, colours.gold, colours.goldShade]));
      outline(pen, square(31.5), 31.5, '#fffbe6c0', 1.6);
    } else {
      circle(pen, origin, 37, colours.matDeep);
      outline(pen, square(35.5), 35.5, colours.ring, 3);
    }
    const at = { x: 0, y: tabbed && !met ? -5 : 0 };
    write(pen, String(amount), at, amount > 99 ? 30 : 38, met ? colours.ink : colours.tile);
  });
}

/** The tab under a target: what is left to remove, or to put back; once the line is met, a padlock that locks it. */
export function tabSprite(stage: Stage, layout: Layout, excess: number): Sprite {
  const colours = coloursOf(stage);
  const draw = (pen: Pen) => {
    if (excess === 0) {
      circle(pen, { x: 27, y: 29 }, 19, colours.lock);
      circle(pen, { x: 27, y: 29 }, 16.5, colours.lockedTile);
      stamp(pen, padlockPath, 27, 28.5, 11, colours.lock);
      return;
    }
    const text = excess > 0 ? `−${excess}` : `+${-excess}`;
    const width = 14 + 17 * text.length;
    const tab = { x: -width / 2, y: 16, width, height: 31 };
    const radius = excess > 0 ? 15.5 : 4;
    roundedRect(pen, grown(tab, 2), radius + 2, colours.matDeep);
    roundedRect(pen, tab, radius, excess > 0 ? colours.ring : wrongColour);
    write(pen, text, { x: 0, y: 31.5 }, 29, colours.ink);
  };
  return piece(stage, layout, `tab ${excess}`, draw);
}

/** In lock mode the cursor carries a padlock. */
export function cursorSprite(stage: Stage, layout: Layout, locking: boolean): Sprite {
  const draw = (pen: Pen) => {
    outline(pen, square(49), 25, '#04161c', 9);
    outline(pen, square(49), 25, stage.theme === 'contrast' ? stage.palette.focus : '#ffffff', 5);
    if (locking) {
      circle(pen, { x: 26, y: 26 }, 17, materials.lock);
      stamp(pen, padlockPath, 26, 25.5, 11, '#ffffff');
    }
  };
  return piece(stage, layout, `cursor ${locking}`, draw, 1.2);
}

/** Rings the cell that a hint speaks of, with a badge that says on, off or wrong. */
export function hintSprite(stage: Stage, layout: Layout, sign: 'on' | 'off' | 'wrong'): Sprite {
  const signs = { on: 'M-7 0L-2 6L7-6', off: 'M-6-6L6 6M6-6L-6 6', wrong: 'M0-8V2M0 8V8.2' };
  const draw = (pen: Pen) => {
    const colour = sign === 'wrong' ? wrongColour : '#ffc93c';
    pen.shadowColor = colour;
    pen.shadowBlur = layout.pitch * 0.16 * stage.resolution;
    outline(pen, square(49), 25, colour, 10);
    pen.shadowBlur = 0;
    pen.translate(-27, -25);
    pen.scale(0.68, 0.68);
    circle(pen, origin, 20, materials.ink);
    circle(pen, origin, 17, colour);
    Object.assign(pen, { strokeStyle: materials.ink, lineWidth: 5, lineCap: 'round', lineJoin: 'round' });
    pen.stroke(new Path2D(signs[sign]));
  };
  return piece(stage, layout, `hint ${sign}`, draw, 1.5);
}

/** Marks a cell that a hint takes as certain, though the player has not locked it. */
export function certainSprite(stage: Stage, layout: Layout): Sprite {
  const { lock, lockedTile } = coloursOf(stage);
  return piece(stage, layout, 'certain', (pen) => {
    circle(pen, { x: 27, y: -28 }, 15, lock);
    Object.assign(pen, { strokeStyle: lockedTile, lineWidth: 4, lineCap: 'round', lineJoin: 'round' });
    pen.stroke(new Path2D('M20-28L25-22L34-33'));
  });
}

/** A row's whole length, targets included. Turn it for a column. */
export function bandSprite(stage: Stage, { size, pitch }: Layout, lit: boolean): Sprite {
  const [width, height] = [(size + 2 * targetGap + 1) * pitch, pitch];
  const draw = (pen: Pen) => {
    const band = { x: -width / 2, y: -height / 2, width, height };
    roundedRect(pen, band, pitch * 0.5, lit ? '#ffd76a66' : '#ffffff24');
    if (lit) {
      outline(pen, band, pitch * 0.5, materials.gold, Math.max(2, pitch * 0.035));
    }
  };
  return stage.sprite({ width: width + pitch * 0.1, height: height * 1.1 }, draw, `band ${lit}`);
}

/** A line's present sum, on a white label that could not be taken for a target. */
export function sumSprite(stage: Stage, layout: Layout, amount: number): Sprite {
  const draw = (pen: Pen) => {
    roundedRect(pen, { x: -54, y: -43, width: 108, height: 86 }, 18, materials.ink);
    roundedRect(pen, { x: -51, y: -40, width: 102, height: 80 }, 15, '#ffffff');
    write(pen, `=${amount}`, origin, amount > 99 ? 38 : 46, '#a3300f');
  };
  return piece(stage, layout, `sum ${amount}`, draw, 1.2);
}

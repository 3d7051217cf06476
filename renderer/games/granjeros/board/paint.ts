import { Sprite, type Texture } from 'pixi.js';
import type { Pen } from '#renderer/stage/pen.ts';
import type { Stage } from '#renderer/stage/stage.ts';
import type { Drawing } from '#shared/games/granjeros/art/drawing.ts';

/** Paints a drawing `size` pixels across, about the pen's origin. */
export function paint(pen: Pen, drawing: Drawing, size: number): void {
  for (const { path, colour, width, opacity = 1, matrix } of drawing) {
    pen.save();
    pen.scale(size / 100, size / 100);
    if (matrix) {
      pen.transform(...matrix);
    }
    pen.globalAlpha *= opacity;
    if (width) {
      Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
      pen.stroke(new Path2D(path));
    } else {
      pen.fillStyle = colour;
      pen.fill(new Path2D(path));
    }
    pen.restore();
  }
}

/** Painted once for each name and size. */
export function textureOf(stage: Stage, name: string, size: number, drawing: () => Drawing): Texture {
  return stage.paintCentred({ width: size, height: size }, (pen) => paint(pen, drawing(), size), `${name} ${size}`);
}

export function spriteOf(stage: Stage, name: string, size: number, drawing: () => Drawing): Sprite {
  return new Sprite({ texture: textureOf(stage, name, size, drawing), anchor: 0.5 });
}

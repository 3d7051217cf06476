import { typeface } from '#shared/look/tokens.ts';
import type { Point, Rect } from './geometry';

export type Pen = CanvasRenderingContext2D;
type Fill = Pen['fillStyle'];

/** Evenly spaced colours, from `top` down to `bottom`. */
export function gradient(pen: Pen, top: number, bottom: number, colours: readonly string[]): CanvasGradient {
  const blend = pen.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, index) => blend.addColorStop(index / (colours.length - 1), colour));
  return blend;
}

export function circle(pen: Pen, { x, y }: Point, radius: number, fill: Fill): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

export function roundedRect(pen: Pen, { x, y, width, height }: Rect, radius: number, fill: Fill): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fillStyle = fill;
  pen.fill();
}

/** Bold text with its capitals and digits centred on a point. */
export function write(pen: Pen, text: string, { x, y }: Point, pixels: number, fill: Fill): void {
  pen.font = `800 ${pixels}px ${typeface}, sans-serif`;
  pen.textAlign = 'center';
  pen.fillStyle = fill;
  pen.fillText(text, x, y + pixels * 0.355);
}

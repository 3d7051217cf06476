import { palettes } from '#shared/look/tokens.ts';
import { escapeXml } from '#shared/text/xml.ts';

const { ink, inkSoft } = palettes.light;

/** An SVG text element, escaped. */
export function text(words: string, x: number, y: number, size: number, style = `fill="${ink}"`): string {
  return `<text x="${x}" y="${y}" font-size="${size}" ${style}>${escapeXml(words)}</text>`;
}
export const soft = `fill="${inkSoft}" font-weight="600"`;
export const centred = (colour: string) => `fill="${colour}" text-anchor="middle"`;

/** Cut to about `ems` wide, since nothing here can measure text. */
export function shortened(words: string, ems: number): string {
  const widthOf = (letter: string) =>
    /[WM\u2e80-\u{10ffff}]/u.test(letter) ? 1.1 : /\p{Lu}/u.test(letter) ? 0.72 : 0.56;
  let used = 0;
  const kept = Array.from(words).filter((letter) => (used += widthOf(letter)) <= ems);
  return used <= ems ? words : `${kept.slice(0, -1).join('')}…`;
}

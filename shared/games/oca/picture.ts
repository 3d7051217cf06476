import { itemAt, range } from '#shared/lists.ts';
import { emblemPaths, seatLooks } from '#shared/look/tokens.ts';
import { boards, placeOf, type Board } from './boards';
import { gooseBody } from './goose-shape';
import type { OcaView } from './types';

/** `look` is a place in `seatLooks`. */
export interface Token {
  readonly look: number;
  readonly square: number;
}

export const tokensOf = (squares: readonly number[]): Token[] => squares.map((square, look) => ({ look, square }));

/** The path, its geese and the tokens. */
export function boardPicture(board: Board, tokens: readonly Token[]): string {
  const [across, down] = [400 / (board.side + 1.4), 280 / board.side];
  const radius = Math.round(down * 0.4);
  const centre = (square: number) => {
    const { row, column } = placeOf(board, square);
    return `${Math.round((column + 1.6) * across)} ${Math.round(10 + (row + 0.5) * down)}`;
  };
  const tile = (square: number) => {
    const isGoose = board.geese.includes(square);
    const fill = square === board.squares ? '#f6b93b' : isGoose ? '#3499b4' : '#fff1d2';
    const goose = isGoose ? '<use href="#goose"/>' : '';
    return `<g transform="translate(${centre(square)})"><circle r="${radius}" fill="${fill}"/>${goose}</g>`;
  };
  const token = ({ square, look }: Token, index: number) => {
    const { colour, deep, emblem } = itemAt(seatLooks, look);
    const shift = tokens.slice(0, index).filter((other) => other.square === square).length * 9;
    return (
      `<g transform="translate(${centre(square)}) translate(${shift} ${-shift})">` +
      `<circle r="17" fill="${colour}" stroke="${deep}" stroke-width="3"/><path d="${emblemPaths[emblem]}" fill="${deep}"/></g>`
    );
  };
  const path = range(board.squares + 1);
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300">',
    `<defs><path id="goose" d="${gooseBody}" fill="#fff" transform="scale(${radius / 80}) translate(0 66)"/></defs>`,
    '<rect width="400" height="300" fill="#86bb55"/>',
    `<path d="M${path.map(centre).join('L')}" fill="none" stroke="#e9cb94" stroke-width="${radius * 1.4}" stroke-linejoin="round" stroke-linecap="round"/>`,
    ...path.slice(1).map(tile),
    ...tokens.map(token),
    '</svg>',
  ].join('');
}

export function picture({ board, squares }: Pick<OcaView, 'board' | 'squares'>): string {
  return boardPicture(boards[board], tokensOf(squares));
}

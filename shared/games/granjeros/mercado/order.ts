import { range } from '#shared/lists.ts';
import type { GranjerosView } from '../types';

type Table = Pick<GranjerosView, 'turn' | 'toMove' | 'farms' | 'mercado'>;

/** The seats in the order in which they play a turn. In Mercado, whoever was second plays first in the next. */
export function orderOfPlay({ farms, mercado }: Table, turn: number): number[] {
  const first = mercado ? mercado.starter + turn - 1 : 0;
  return range(farms.length).map((place) => (first + place) % farms.length);
}

/** The seats that have ended the turn in play. */
export function havePlayed(table: Table): number[] {
  const order = orderOfPlay(table, table.turn);
  return table.toMove === null ? order : order.slice(0, order.indexOf(table.toMove));
}

/** The seats in the order in which they play from now to the end of the next turn. */
export function toCome(table: Table): number[] {
  return [...orderOfPlay(table, table.turn).slice(havePlayed(table).length), ...orderOfPlay(table, table.turn + 1)];
}

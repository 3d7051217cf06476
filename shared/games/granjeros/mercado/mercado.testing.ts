import { itemAt } from '#shared/lists.ts';
import { marketFrom, TypedGame } from '../farm.testing';
import { isMercado, type GranjerosOptions, type Market, type Mercado, type MercadoPosition } from '../types';

/** Destinations 0 and 1 take Papa, 2 takes Ajo, and 3 takes Uva. */
export const valley = marketFrom(
  'Papa,2,2,21,1,2\nAjo,1,1,6,0,3\nUva,8,4,42,2,1',
  'Salta,100,1,Papa\nTandil,300,3,Papa\nSalta,100,1,Ajo\nTandil,300,2,Uva',
);

/** A game of Mercado played by typed lines. */
export class TypedMercado extends TypedGame {
  constructor(players = 2, options: Partial<GranjerosOptions> = {}, seed = 1, market: Market = valley) {
    super(market, { rules: 'mercado', turns: 12, ...options }, players, seed);
  }

  get position(): MercadoPosition {
    if (!isMercado(this.state)) {
      throw new Error('The game has no market');
    }
    return this.state;
  }

  get mercado(): Mercado {
    return this.position.mercado;
  }

  get account() {
    return itemAt(this.mercado.accounts, this.state.toMove ?? 0);
  }

  /** Sets what the seed would otherwise choose. Usual prices are the present ones too. */
  market(things: Partial<Mercado>): this {
    const prices = things.usual && { prices: things.usual, before: things.usual, opening: things.usual };
    this.state = { ...this.state, mercado: { ...this.mercado, ...prices, ...things } };
    return this;
  }
}

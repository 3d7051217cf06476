import { ourMarket } from '#main/games/granjeros/market-files.ts';
import { granjeros } from '#shared/games/granjeros/game.ts';
import { mercadoTurn } from '#shared/games/granjeros/mercado/computer/farmer.ts';
import { skills } from '#shared/games/granjeros/mercado/computer/skills.ts';
import { apply, start } from '#shared/games/granjeros/mercado/turns.ts';
import { defaultOptions, setUp } from '#shared/games/granjeros/setup.ts';
import type { GranjerosAction, GranjerosOptions, Market, MercadoView } from '#shared/games/granjeros/types.ts';
import { range } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';
import { writeSave } from './known-game';

interface Scene {
  readonly people: number;
  readonly options?: Partial<GranjerosOptions>;
  readonly market?: Market;
  /** Asked as each farmer's turn begins, and at the end. */
  when(view: MercadoView): boolean;
}

/** A save of Mercado between people who have played as the Merchant would: of the first seed that comes to such a scene. */
export async function mercadoSave({ people, options, market, when }: Scene): Promise<string> {
  const chosen = { ...defaultOptions('normal', market ? 'own' : 'ours', 'mercado'), ...options };
  const setup = setUp(chosen, market ?? (await ourMarket('assets')));
  for (const seed of range(500)) {
    const actions: GranjerosAction[] = [];
    let state = start(setup, people, seed);
    while (!when(state) && state.toMove !== null) {
      const seat = state.toMove;
      for (const action of mercadoTurn(state, skills.merchant, seed)) {
        const step = apply(state, seat, action);
        state = step.ok ? step.state : unwrap(step);
        actions.push(action);
      }
    }
    if (when(state)) {
      return writeSave(granjeros, { setup, seats: range(people).map(() => ({ kind: 'person' })), seed, actions });
    }
  }
  throw new Error('No seed comes to that scene');
}

/** The first turn, for the first seat, with a full tank and then a turn of sun: sowing all that it can water brings a drought. */
export function beforeDrought({ turn, farms, mercado }: MercadoView): boolean {
  return turn === 1 && mercado.starter === 0 && (farms[0]?.roll ?? 0) >= 5 && mercado.forecast[0] === 1;
}

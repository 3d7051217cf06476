import { mixSeed } from '#shared/chance.ts';
import { mercadoTurn } from '#shared/games/granjeros/mercado/computer/farmer.ts';
import type { Skill } from '#shared/games/granjeros/mercado/computer/skills.ts';
import { apply, start } from '#shared/games/granjeros/mercado/turns.ts';
import type { GranjerosAction, GranjerosSetup, MercadoView } from '#shared/games/granjeros/types.ts';
import { itemAt, sum } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';

export type Farmer = (view: MercadoView, seed: number) => GranjerosAction[];

export function computer(skill: Skill): Farmer {
  return (view, seed) => mercadoTurn(view, skill, seed);
}

/** The same farmer, to whom its rivals' fields and stores look empty. It still sees the prices at which it sells. */
export function blind(farmer: Farmer): Farmer {
  return (view, seed) => {
    const farms = view.farms.map((farm, seat) =>
      seat === view.toMove ? farm : { ...farm, fields: [], store: [], shipped: [] },
    );
    return farmer({ ...view, farms }, seed);
  };
}

/** A whole game, as it ends. */
export function played(setup: GranjerosSetup, farmers: readonly Farmer[], seed: number): MercadoView {
  let state = start(setup, farmers.length, seed);
  while (state.toMove !== null) {
    const { chance: _chance, ...view } = state;
    const seat = state.toMove;
    for (const action of itemAt(farmers, seat)(view, mixSeed(seed, state.turn, seat))) {
      const step = apply(state, seat, action);
      state = step.ok ? step.state : unwrap(step);
    }
  }
  return state;
}

/** By seat, its share of the win: a tie is split. */
export function winsIn({ farms }: MercadoView): number[] {
  const most = Math.max(...farms.map(({ coins }) => coins));
  const winners = farms.filter(({ coins }) => coins === most).length;
  return farms.map(({ coins }) => (coins === most ? 1 / winners : 0));
}

/** How a farmer does against another, changing seats from game to game: its share of wins, and its mean lead in coins. */
export function duel(setup: GranjerosSetup, farmer: Farmer, rival: Farmer, seeds: readonly number[]) {
  const games = seeds.map((seed) => {
    const seat = seed % 2;
    const end = played(setup, seat === 0 ? [farmer, rival] : [rival, farmer], seed);
    return { won: itemAt(winsIn(end), seat), lead: itemAt(end.farms, seat).coins - itemAt(end.farms, 1 - seat).coins };
  });
  return {
    wins: sum(games.map(({ won }) => won)) / seeds.length,
    lead: sum(games.map(({ lead }) => lead)) / seeds.length,
  };
}

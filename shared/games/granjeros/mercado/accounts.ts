import { itemAt } from '#shared/lists.ts';
import type { Account, Farm, GranjerosSetup, MercadoView } from '../types';

export function newAccount({ crops }: GranjerosSetup): Account {
  const earned = crops.map(() => 0);
  return {
    earned,
    contracts: 0,
    fromContracts: 0,
    fromFair: 0,
    onSeed: 0,
    onUpgrades: 0,
    dried: 0,
    rotted: 0,
    spilled: 0,
  };
}

/** Amounts to add to an account. */
export type Entry = Partial<Omit<Account, 'earned'>> & { readonly earned?: readonly [crop: number, coins: number] };

export function entered(account: Account, entry: Entry): Account {
  const plus = (line: Exclude<keyof Account, 'earned'>) => account[line] + (entry[line] ?? 0);
  const [crop, coins] = entry.earned ?? [0, 0];
  return {
    earned: coins === 0 ? account.earned : account.earned.with(crop, itemAt(account.earned, crop) + coins),
    contracts: plus('contracts'),
    fromContracts: plus('fromContracts'),
    fromFair: plus('fromFair'),
    onSeed: plus('onSeed'),
    onUpgrades: plus('onUpgrades'),
    dried: plus('dried'),
    rotted: plus('rotted'),
    spilled: plus('spilled'),
  };
}

/** The game with a seat's farm changed, and the change entered in its account. */
export function withFarm<View extends MercadoView>(view: View, seat: number, farm: Farm, entry: Entry = {}): View {
  const { accounts } = view.mercado;
  return {
    ...view,
    farms: view.farms.with(seat, farm),
    mercado: { ...view.mercado, accounts: accounts.with(seat, entered(itemAt(accounts, seat), entry)) },
  };
}

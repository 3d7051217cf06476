import { Button } from '#renderer/kit/button.tsx';
import { Dialog, Scroll } from '#renderer/kit/dialog.tsx';
import { t } from '#renderer/kit/session.ts';
import { placed, type Drawing } from '#shared/games/granjeros/art/drawing.ts';
import { soil } from '#shared/games/granjeros/art/stages.ts';
import { barn, coin, tank } from '#shared/games/granjeros/art/things.ts';
import { work } from '#shared/games/granjeros/rules/work.ts';
import { priceOf, salePrice } from '#shared/games/granjeros/rules/trade.ts';
import type { GranjerosAction } from '#shared/games/granjeros/types.ts';
import { ok } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import { Art } from '../art';
import { say } from '../messages';
import type { DealingProps } from './shipping-dialog';

const land = [-24, 24].flatMap((y) => [-24, 24].flatMap((x) => placed(soil('dry'), x, y, 0.48)));
const landForSale = [...land, ...placed(coin, 0, 0, 0.6)];

/** Land and extensions, each with its price and what it adds. The field to sell is the one on the board. */
export function ShopDialog({ setup, farm, field, farmhand, news, onClose }: DealingProps & { field: number }) {
  const offer = (
    art: Drawing,
    label: Message,
    effect: Message,
    price: Message,
    action: Extract<GranjerosAction, { type: 'buy' | 'sell' }>,
  ) => {
    const step = work(setup, farm, action);
    const missing = action.type === 'buy' ? priceOf(setup, farm, action.good) - farm.coins : 0;
    return (
      <li class="granjeros-offer">
        <Art of={art} />
        <div class="grow">
          <strong>{t(price)}</strong>
          <p class="soft">{t(effect)}</p>
          {!step.ok && <p class="soft problem">{t(missing > 0 ? say('missing', { coins: missing }) : step.reason)}</p>}
        </div>
        <Button label={label} disabled={!step.ok} onClick={() => farmhand(() => ok(action))} />
      </li>
    );
  };
  const purchase = (good: 'field' | 'tank' | 'store', art: Drawing, effect: Message) =>
    offer(art, say(`${good}Buy`), effect, say('costs', { coins: priceOf(setup, farm, good) }), { type: 'buy', good });
  const { prices, rows, columns } = setup;
  return (
    <Dialog title={say('shopTitle')} wide onClose={onClose}>
      <Scroll label={say('shopTitle')}>
        <ul class="plain-list stack tight">
          {purchase('field', land, say('fieldAdds', { rows, columns }))}
          {purchase('tank', tank, say('tankAdds', { from: farm.tankSize, to: farm.tankSize + prices.tank.adds }))}
          {purchase('store', barn, say('storeAdds', { from: farm.storeSize, to: farm.storeSize + prices.store.adds }))}
          {!setup.mercado &&
            offer(
              landForSale,
              say('sellField', { field: field + 1 }),
              say('saleLoses'),
              say('brings', { coins: salePrice(setup, farm) }),
              { type: 'sell', field },
            )}
        </ul>
      </Scroll>
      <div class="row">
        <p class="grow soft" role="status">
          {news}
        </p>
        <strong>{t(say('purse', { coins: farm.coins }))}</strong>
      </div>
    </Dialog>
  );
}

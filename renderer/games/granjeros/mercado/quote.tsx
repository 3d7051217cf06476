import { Icon } from '#renderer/kit/icon.tsx';
import { t } from '#renderer/kit/session.ts';
import { contract as seal } from '#shared/games/granjeros/art/mercado.ts';
import { lorry } from '#shared/games/granjeros/art/things.ts';
import { contractFor, contractValues } from '#shared/games/granjeros/mercado/contracts.ts';
import { say as sayRules } from '#shared/games/granjeros/mercado/messages.ts';
import { orderOfPlay } from '#shared/games/granjeros/mercado/order.ts';
import { buyersOf, trendAt } from '#shared/games/granjeros/mercado/prices.ts';
import { offerOf } from '#shared/games/granjeros/mercado/report.ts';
import { countOf, suppliesOf } from '#shared/games/granjeros/mercado/supply.ts';
import { placeName } from '#shared/games/granjeros/rules/trade.ts';
import type { MercadoView } from '#shared/games/granjeros/types.ts';
import { itemAt, sum } from '#shared/lists.ts';
import type { Message, Value } from '#shared/words/message.ts';
import { Art } from '../art';
import type { Quote } from '../panels/quote';
import { signed } from '../panels/signed';
import { say } from './messages';
import { TrendMark } from './trend';

const mostPlacesNamed = 2;

/** When a crop sown now will be ripe, and who gets to sell first then. */
function ripening(view: MercadoView, crop: number, names: readonly Value[]): Message[] {
  const turn = view.turn + itemAt(view.setup.crops, crop).growth;
  if (turn > view.setup.turns) {
    return turn === view.setup.turns + 1 ? [say('ripeForFair')] : [];
  }
  return names.length > 1 ? [say('ripeWhen', { turn, player: itemAt(names, itemAt(orderOfPlay(view, turn), 0)) })] : [];
}

/** What a seat should know of each crop before sowing it: its prices today, its contract, and the rivals' harvests. */
export function mercadoQuotes(view: MercadoView, seat: number, names: readonly Value[]): Quote[] {
  const { setup, mercado } = view;
  const rivals = view.farms.filter((_, other) => other !== seat).flatMap(suppliesOf);
  return setup.crops.map((_, crop) => {
    const buyers = buyersOf(view, crop).slice(0, mostPlacesNamed);
    const best = itemAt(buyers, 0);
    const contract = contractFor(view, crop);
    const theirs = rivals.filter((supply) => supply.crop === crop);
    const countIn = (ahead: number) => sum(theirs.map((supply) => (supply.ahead === ahead ? supply.count : 0)));
    const coming = [...new Set(theirs.map(({ ahead }) => ahead))]
      .toSorted((one, other) => one - other)
      .map((ahead) => say('countIn', { ahead, count: countIn(ahead) }));
    const race = [...(coming.length > 0 ? [say('rivalsHave', { coming })] : []), ...ripening(view, crop, names)];
    return {
      net: itemAt(mercado.prices, best),
      notes: [
        say('paidAt', { offers: buyers.map((buyer) => offerOf(view, buyer)) }),
        ...(contract ? [sayRules('contract', contractValues(setup, contract))] : []),
        ...race,
      ],
      trend: <TrendMark trend={trendAt(mercado, best)} />,
      marks: (
        <span class="mercado-marks">
          {contract && <Art of={seal} />}
          {theirs.length > 0 && (
            <b>
              <Icon shape="person" />
              {t(countOf(theirs, crop))}
            </b>
          )}
        </span>
      ),
      line: () => (
        <>
          <span>
            <Art of={lorry} />
            {buyers.map((buyer, index) => (
              <span key={buyer}>
                {index > 0 ? ' · ' : ' '}
                {t(placeName(itemAt(setup.destinations, buyer)))}&nbsp;{signed(itemAt(mercado.prices, buyer))}
                <TrendMark trend={trendAt(mercado, buyer)} />
              </span>
            ))}
          </span>
          {contract && <span class="mercado-wanted">{t(say('wanted', { ...contract }))}</span>}
          <span>{race.map(t).join(' ')}</span>
        </>
      ),
    };
  });
}

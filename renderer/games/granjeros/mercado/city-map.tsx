import { t } from '#renderer/kit/session.ts';
import { town } from '#shared/games/granjeros/art/mercado.ts';
import { barn, lorry } from '#shared/games/granjeros/art/things.ts';
import { cropName } from '#shared/games/granjeros/crop-names.ts';
import { roomAt, trendAt } from '#shared/games/granjeros/mercado/prices.ts';
import { offerOf } from '#shared/games/granjeros/mercado/report.ts';
import { inStore, placeName } from '#shared/games/granjeros/rules/trade.ts';
import type { Farm } from '#shared/games/granjeros/types.ts';
import { itemAt, range } from '#shared/lists.ts';
import { ok } from '#shared/result.ts';
import { Art } from '../art';
import type { Farmhand } from '../farmhand';
import { citiesOf } from './cities';
import { ContractNote, type MarketProps } from './contracts';
import { say } from './messages';
import { TrendMark } from './trend';

const citiesOnARoad = 6;

export interface MapProps extends MarketProps {
  /** The chosen seed, whose buyers stand out. */
  readonly crop: number;
  /** Null while no person here is to move. */
  readonly farm: Farm | null;
  readonly farmhand: Farmhand | null;
}

function Offer({ view, plants, crop, farm, farmhand, destination }: MapProps & { destination: number }) {
  const route = itemAt(view.setup.destinations, destination);
  const [price, usual] = [itemAt(view.mercado.prices, destination), itemAt(view.mercado.usual, destination)];
  const name = cropName(view.setup, route.crop);
  const stock = farm ? inStore(farm, route.crop) : 0;
  const words = `${t(name)}: ${t(offerOf(view, destination))}`;
  const shipping = t(say('shipOneTo', { crop: name, place: placeName(route), price, stock }));
  // The button stays once the crop is sold out, so that it does not vanish from under the focus.
  const sold = farm?.shipped.some((load) => itemAt(view.setup.destinations, load.destination).crop === route.crop);
  return (
    <li class={`mercado-offer ${route.crop === crop ? 'chosen' : ''}`} title={words}>
      <span class="for-screen-readers">{words}</span>
      <p aria-hidden="true">
        <Art of={itemAt(plants, route.crop).emblem} />
        <span class="grow">{t(name)}</span>
        <span class="mercado-price">
          <strong>
            <TrendMark trend={trendAt(view.mercado, destination)} />
            {t(price)}
          </strong>
          {price < usual && <small class="soft">{t(say('ofUsual', { usual }))}</small>}
        </span>
      </p>
      {farm && farmhand && (stock > 0 || sold) && (
        <button
          type="button"
          class="button icon-only"
          aria-label={shipping}
          title={shipping}
          aria-disabled={stock === 0 || roomAt(view.mercado, farm, destination) === 0 || undefined}
          data-repeats
          onClick={() => farmhand(() => ok({ type: 'ship', loads: [{ destination, count: 1 }] }))}
        >
          <Art of={lorry} />
        </button>
      )}
    </li>
  );
}

/** The cities along the roads from the farm, each with its distance, prices, trends and contracts. */
export function CityMap(props: MapProps) {
  const { view, plants, names, crop } = props;
  const { cities, more } = citiesOf(view, crop);
  return (
    <>
      <div class="mercado-road">
        {range(Math.ceil(cities.length / citiesOnARoad)).map((road) => (
          <ol key={road} class="plain-list">
            {cities
              .slice(road * citiesOnARoad, (road + 1) * citiesOnARoad)
              .map(({ name, km, offers, moreOffers, contracts }, index) => (
                <li key={t(name)} class="mercado-city">
                  <Art of={town} />
                  <div class="card">
                    <h3>
                      <Art of={town} />
                      {t(name)}
                    </h3>
                    <ul class="plain-list">
                      {offers.map((destination) => (
                        <Offer key={destination} {...props} destination={destination} />
                      ))}
                      {contracts.map((contract) => (
                        <ContractNote
                          key={`for ${contract.destination}`}
                          {...{ view, plants, names, contract }}
                          brief
                        />
                      ))}
                    </ul>
                    {moreOffers > 0 && <small class="soft">{t(say('moreCrops', { count: moreOffers }))}</small>}
                  </div>
                  <span class="mercado-milestone">
                    {index === 0 && <Art of={barn} />}
                    {km !== null && <b>{t(say('km', { km }))}</b>}
                  </span>
                </li>
              ))}
          </ol>
        ))}
      </div>
      {more > 0 && <p class="card mercado-more">{t(say('moreCities', { count: more }))}</p>}
    </>
  );
}

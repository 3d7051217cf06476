import { SeatToken } from '#renderer/kit/seat-token.tsx';
import { t } from '#renderer/kit/session.ts';
import { contract as seal } from '#shared/games/granjeros/art/mercado.ts';
import type { Plant } from '#shared/games/granjeros/art/plants.ts';
import { coin } from '#shared/games/granjeros/art/things.ts';
import { contractValues, cropOf } from '#shared/games/granjeros/mercado/contracts.ts';
import { say as sayRules } from '#shared/games/granjeros/mercado/messages.ts';
import { countOf, suppliesOf } from '#shared/games/granjeros/mercado/supply.ts';
import type { Contract, MercadoView } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import type { Value } from '#shared/words/message.ts';
import { Art } from '../art';
import { say } from './messages';

export interface MarketProps {
  readonly view: MercadoView;
  readonly plants: readonly Plant[];
  /** By seat. */
  readonly names: readonly Value[];
}

/** A contract, with how many harvests each farmer in the race will have by its last turn. */
export function ContractNote({
  view,
  plants,
  names,
  contract,
  brief,
}: MarketProps & { contract: Contract; brief?: boolean }) {
  const crop = cropOf(view.setup, contract);
  const values = contractValues(view.setup, contract);
  const inTime = view.farms.map((farm) => countOf(suppliesOf(farm), crop, contract.dueOn - view.turn));
  const racers = inTime.flatMap((count, seat) => (count > 0 ? [{ seat, count }] : []));
  const words = [
    sayRules('contract', values),
    ...racers.map(({ seat, count }) => say('racing', { player: itemAt(names, seat), count })),
  ]
    .map(t)
    .join(' ');
  const due = contract.dueOn === view.turn;
  return (
    <li class="mercado-contract" title={words}>
      <span class="for-screen-readers">{words}</span>
      <div aria-hidden="true">
        <p>
          {brief && <Art of={seal} />}
          <strong>{t(contract.count)}×</strong>
          <Art of={itemAt(plants, crop).emblem} />
          {!brief && <span class="grow">{t(values.crop)}</span>}
          <strong class="mercado-pays">
            {t(contract.pays)}
            <Art of={coin} />
          </strong>
        </p>
        <p>
          <small class={due ? 'problem' : 'soft'}>{t(say(due ? 'lastDay' : 'until', values))}</small>
          {racers.map(({ seat, count }) => (
            <b key={seat}>
              <SeatToken seat={seat} />
              {t(count)}
            </b>
          ))}
        </p>
      </div>
    </li>
  );
}

/** The open contracts, beside the field. */
export function Noticeboard(props: MarketProps) {
  const { contracts } = props.view.mercado;
  const title = t(sayRules('contracts'));
  return (
    <section class="card mercado-noticeboard" aria-label={title} tabIndex={0}>
      <h3>
        <Art of={seal} /> {title}
      </h3>
      {contracts.length === 0 ? (
        <p class="soft">{t(sayRules('noContracts'))}</p>
      ) : (
        <ul class="plain-list">
          {contracts.map((contract) => (
            <ContractNote key={`${contract.destination} ${contract.dueOn}`} {...props} contract={contract} />
          ))}
        </ul>
      )}
    </section>
  );
}

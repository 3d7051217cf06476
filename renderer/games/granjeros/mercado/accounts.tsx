import { SeatToken } from '#renderer/kit/seat-token.tsx';
import { t } from '#renderer/kit/session.ts';
import { coin } from '#shared/games/granjeros/art/things.ts';
import { cropName } from '#shared/games/granjeros/crop-names.ts';
import { accountNotes, earningsOf } from '#shared/games/granjeros/mercado/report.ts';
import { itemAt } from '#shared/lists.ts';
import { seatLooks } from '#shared/look/tokens.ts';
import { Art } from '../art';
import type { MarketProps } from './contracts';

/** Each farmer's closing account, the richest first. All the bars have one scale. */
export function Accounts({ view, plants, names }: MarketProps) {
  const coinsOf = (seat: number) => itemAt(view.farms, seat).coins;
  const most = Math.max(1, ...view.mercado.accounts.flatMap(({ earned }) => earned));
  return (
    <ul class="plain-list mercado-accounts">
      {[...view.farms.keys()]
        .toSorted((one, other) => coinsOf(other) - coinsOf(one))
        .map((seat) => (
          <li key={seat} class="card" style={{ '--seat': itemAt(seatLooks, seat).colour }}>
            <h3>
              <SeatToken seat={seat} />
              <span class="grow">{t(itemAt(names, seat))}</span>
              {t(coinsOf(seat))}
              <Art of={coin} />
            </h3>
            <table>
              <tbody>
                {earningsOf(view, seat).map(({ crop, coins }) => (
                  <tr key={crop}>
                    <th scope="row">
                      <Art of={itemAt(plants, crop).emblem} /> {t(cropName(view.setup, crop))}
                    </th>
                    <td>
                      <i style={{ width: `${(coins / most) * 70}%` }} /> {t(coins)}
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
            {accountNotes(view, seat).map((note) => (
              <p key={note.key}>{t(note)}</p>
            ))}
          </li>
        ))}
    </ul>
  );
}

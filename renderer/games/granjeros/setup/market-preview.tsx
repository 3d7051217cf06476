import { t } from '#renderer/kit/session.ts';
import { plantsFor } from '#shared/games/granjeros/art/plants.ts';
import { cropName } from '#shared/games/granjeros/crop-names.ts';
import { destinationsFor, netOf, placeName, profitOf } from '#shared/games/granjeros/rules/trade.ts';
import type { GranjerosSetup } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import { Art } from '../art';
import { say } from '../messages';
import { signed } from '../panels/signed';

const allFigures = ['cost', 'growth', 'thirst', 'recovery', 'value'] as const;

/**
 * A table of the crops and destinations files: each crop with its net profit, over the net price at each of its
 * destinations. A `brief` one leaves out the crop's own figures.
 */
export function MarketPreview({ setup, brief }: { setup: GranjerosSetup; brief?: boolean }) {
  const figures = brief ? [] : allFigures;
  const plants = plantsFor(setup.crops.map(({ name }) => name));
  return (
    <table class="granjeros-market" aria-label={t(say('preview'))}>
      <thead>
        <tr>
          <th>{t(say('crop'))}</th>
          {[...figures, 'profit' as const].map((figure) => (
            <th key={figure} class="number">
              {t(say(figure))}
            </th>
          ))}
        </tr>
      </thead>
      {setup.crops.map((crop, index) => {
        const profit = profitOf(setup, index);
        const routes = destinationsFor(setup, index).map(
          (route) => `${t(placeName(itemAt(setup.destinations, route)))}\u00a0${signed(netOf(setup, route))}`,
        );
        return (
          <tbody key={index}>
            <tr>
              <th scope="row" rowSpan={brief ? 1 : 2}>
                <div>
                  <Art of={itemAt(plants, index).emblem} />
                  {t(cropName(setup, index))}
                </div>
              </th>
              {figures.map((figure) => (
                <td key={figure} class="number">
                  {t(crop[figure])}
                </td>
              ))}
              <td class={`number granjeros-net ${profit <= 0 ? 'bad' : ''}`}>{signed(profit)}</td>
            </tr>
            <tr>
              <td colSpan={brief ? 2 : figures.length + 1} class={brief ? 'soft' : 'soft number'}>
                {routes.join(' · ')}
              </td>
            </tr>
          </tbody>
        );
      })}
    </table>
  );
}

import { Icon } from '#renderer/kit/icon.tsx';
import { t } from '#renderer/kit/session.ts';
import { weather } from '#shared/games/granjeros/art/mercado.ts';
import { say as sayRules, weatherName } from '#shared/games/granjeros/mercado/messages.ts';
import { forecastFor } from '#shared/games/granjeros/mercado/report.ts';
import { waterPerPip } from '#shared/games/granjeros/setup.ts';
import type { Farm, MercadoView } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import { Art } from '../art';
import { signed } from '../panels/signed';
import { say } from './messages';

/** Today's weather and the forecast, with a warning for each turn in which this farm's water will run short. */
export function Weather({ view, farm }: { view: MercadoView; farm: Farm }) {
  const roll = farm.roll ?? 1;
  const today = { roll, left: 0, words: say('today', { weather: weatherName(roll), water: roll * waterPerPip }) };
  return (
    <div key={view.turn} class="mercado-weather" role="group" aria-label={t(sayRules('weather'))}>
      {[today, ...forecastFor(view, farm)].map((day, ahead) => (
        <span key={ahead} class={day.left < 0 ? 'short' : ''} role="img" aria-label={t(day.words)} title={t(day.words)}>
          <Art of={itemAt(weather, day.roll - 1)} />
          <b>{signed(day.roll * waterPerPip)}</b>
          {day.left < 0 && <Icon shape="warning" />}
        </span>
      ))}
    </div>
  );
}

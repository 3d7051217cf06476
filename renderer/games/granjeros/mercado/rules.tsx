import { t } from '#renderer/kit/session.ts';
import { contract, stall, town, weather } from '#shared/games/granjeros/art/mercado.ts';
import { die, wateringCan } from '#shared/games/granjeros/art/things.ts';
import { itemAt } from '#shared/lists.ts';
import { Art } from '../art';
import { say } from './messages';

const rules = [
  ['weather', itemAt(weather, 3)],
  ['sow', wateringCan],
  ['market', town],
  ['contract', contract],
  ['order', die(1)],
  ['fair', stall],
] as const;

/** All of Mercado's rules, on one screen, and then how to read its marks. */
export function MercadoRules() {
  return (
    <>
      <p>{t(say('aim'))}</p>
      <div class="mercado-rules">
        {rules.map(([rule, art]) => (
          <p key={rule} class="granjeros-rule">
            <Art of={art} />
            <span>
              <strong>{t(say(`${rule}Title`))}.</strong> {t(say(`${rule}Rule`))}
            </span>
          </p>
        ))}
      </div>
      <h3>{t(say('marksTitle'))}</h3>
      <p>{t(say('marks'))}</p>
    </>
  );
}

import { useLayoutEffect } from 'preact/hooks';
import { isPlayedByTouch } from '#renderer/kit/page.ts';
import { t } from '#renderer/kit/session.ts';
import { svgAddress } from '#renderer/kit/svg-address.ts';
import type { RulesProps } from '#renderer/match/game-ui.ts';
import { svgOf } from '#shared/games/granjeros/art/drawing.ts';
import { plants } from '#shared/games/granjeros/art/plants.ts';
import { barn, basket, die, lorry, tank, wateringCan } from '#shared/games/granjeros/art/things.ts';
import { badgeInk, conditions, sampleLooks, tileOf, type Condition } from '#shared/games/granjeros/art/tile.ts';
import { sayCondition } from '#shared/games/granjeros/messages.ts';
import type { RuleSet } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import { Art } from './art';
import { say as sayMercado } from './mercado/messages';
import { MercadoRules } from './mercado/rules';
import { say } from './messages';
import { RulesChoice, rulesInUse } from './rules-choice';

const tomato = itemAt(plants, 1);
const steps = {
  roll: die(4),
  sow: tomato.emblem,
  water: wateringCan,
  harvest: basket,
  ship: lorry,
  store: barn,
  buy: tank,
};
const order = ['roll', 'sow', 'water', 'harvest', 'ship', 'store', 'buy'] as const;

function SamplePlot({ condition }: { condition: Condition }) {
  const { soil, plant, badges, figure } = tileOf(sampleLooks[condition], tomato);
  return (
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      <image href={svgAddress(svgOf([...soil, ...plant, ...badges]))} x={-50} y={-50} width={100} height={100} />
      {figure && (
        <text
          x={figure.x}
          y={figure.y}
          dy="0.355em"
          font-size={figure.size}
          font-weight={800}
          text-anchor="middle"
          fill={badgeInk}
        >
          {figure.text}
        </text>
      )}
    </svg>
  );
}

const tools = {
  classic: (['sowAll', 'waterAll', 'harvestAll', 'shipAll', 'shipping', 'shop'] as const).map(
    (tool) => [say(tool), say(`${tool}Hint`)] as const,
  ),
  mercado: (['sowOne', 'sellAll', 'water', 'map'] as const).map(
    (tool) => [sayMercado(tool), sayMercado(`${tool}Hint`)] as const,
  ),
};

/** The gestures, and what each button's tooltip would tell a mouse. */
function TouchHelp({ rules }: { rules: RuleSet }) {
  return (
    <>
      <h3>{t(say('fingersTitle'))}</h3>
      <p>{t(say('fingers'))}</p>
      <ul>
        {tools[rules].map(([tool, hint]) => (
          <li key={tool.key}>
            <strong>{t(tool)}.</strong> {t(hint)}.
          </li>
        ))}
      </ul>
    </>
  );
}

function ClassicRules() {
  return (
    <>
      <p>{t(say('aim'))}</p>
      <h3>{t(say('turnTitle'))}</h3>
      {order.map((step) => (
        <p key={step} class="granjeros-rule">
          <Art of={steps[step]} />
          {t(say(`${step}Rule`))}
        </p>
      ))}
      <h3>{t(say('plotsTitle'))}</h3>
      <div class="figures granjeros-legend">
        {conditions.map((condition) => (
          <figure key={condition}>
            <SamplePlot condition={condition} />
            <figcaption>{t(sayCondition(condition))}</figcaption>
          </figure>
        ))}
      </div>
      <p>{t(say('plots'))}</p>
      <p>{t(say('exampleRule'))}</p>
    </>
  );
}

export function Rules({ role }: RulesProps) {
  const rules = rulesInUse.value;
  // Reading the other rules does not change which are in use.
  useLayoutEffect(() => () => void (rulesInUse.value = rules), []);
  return (
    <div class="prose granjeros-rules">
      {role === 'owner' && <RulesChoice value={rules} onChange={(chosen) => (rulesInUse.value = chosen)} />}
      {rules === 'mercado' ? <MercadoRules /> : <ClassicRules />}
      {isPlayedByTouch() ? (
        <TouchHelp rules={rules} />
      ) : (
        <>
          <h3>{t(say('handsTitle'))}</h3>
          <p>{t(say('hands'))}</p>
          <p>{t(rules === 'mercado' ? sayMercado('commands') : say('commands'))}</p>
        </>
      )}
      {role === 'owner' && (
        <>
          <h3>{t(say('filesTitle'))}</h3>
          <p>{t(say('filesRule'))}</p>
          <p>{t(say('picturesRule'))}</p>
        </>
      )}
    </div>
  );
}

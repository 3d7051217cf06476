import { isPlayedByTouch } from '#renderer/kit/page.ts';
import { t } from '#renderer/kit/session.ts';
import { svgAddress } from '#renderer/kit/svg-address.ts';
import type { RulesProps } from '#renderer/match/game-ui.ts';
import { svgOf } from '#shared/games/granjeros/art/drawing.ts';
import { plants } from '#shared/games/granjeros/art/plants.ts';
import { barn, basket, die, lorry, tank, wateringCan } from '#shared/games/granjeros/art/things.ts';
import { badgeInk, conditions, sampleLooks, tileOf, type Condition } from '#shared/games/granjeros/art/tile.ts';
import { sayCondition } from '#shared/games/granjeros/messages.ts';
import { itemAt } from '#shared/lists.ts';
import { Art } from './art';
import { say } from './messages';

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

const tools = ['sowAll', 'waterAll', 'harvestAll', 'shipAll', 'shipping', 'shop'] as const;

/** The gestures, and what each button's tooltip would tell a mouse. */
function TouchHelp() {
  return (
    <>
      <h3>{t(say('fingersTitle'))}</h3>
      <p>{t(say('fingers'))}</p>
      <ul>
        {tools.map((tool) => (
          <li key={tool}>
            <strong>{t(say(tool))}.</strong> {t(say(`${tool}Hint`))}.
          </li>
        ))}
      </ul>
    </>
  );
}

export function Rules({ role }: RulesProps) {
  return (
    <div class="prose granjeros-rules">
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
      {isPlayedByTouch() ? (
        <TouchHelp />
      ) : (
        <>
          <h3>{t(say('handsTitle'))}</h3>
          <p>{t(say('hands'))}</p>
          <p>{t(say('commands'))}</p>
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

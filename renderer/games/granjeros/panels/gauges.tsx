import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SeatToken } from '#renderer/kit/seat-token.tsx';
import { t } from '#renderer/kit/session.ts';
import { reducedMotion } from '#renderer/kit/theme.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import type { Drawing } from '#shared/games/granjeros/art/drawing.ts';
import { barn, coin, die, tank } from '#shared/games/granjeros/art/things.ts';
import { isMercado, type GranjerosView } from '#shared/games/granjeros/types.ts';
import { itemAt, range } from '#shared/lists.ts';
import { Art } from '../art';
import { Weather } from '../mercado/weather';
import { say } from '../messages';

const faces = range(7).map(die);

interface GaugeProps {
  readonly name: 'tank' | 'store' | 'coins';
  readonly seat: number;
  readonly art: Drawing;
  readonly amount: number;
  readonly size?: number;
}

/**
 * An amount that bounces when it changes, and shows by how much. Switching to another farm is not shown as a change.
 */
function Gauge({ name, seat, art, amount, size }: GaugeProps) {
  const last = useRef({ seat, amount, change: 0, changes: 0 });
  if (seat !== last.current.seat) {
    last.current = { seat, amount, change: 0, changes: 0 };
  } else if (amount !== last.current.amount) {
    last.current = { seat, amount, change: amount - last.current.amount, changes: last.current.changes + 1 };
  }
  const { change, changes } = last.current;
  const emblem = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (changes > 0 && !reducedMotion.peek()) {
      emblem.current?.animate([{ offset: 0.35, scale: 1.25, rotate: '-6deg' }], { duration: 350, easing: 'ease-out' });
    }
  }, [changes]);
  const label = t(say(name));
  return (
    <div
      class={`granjeros-gauge ${size !== undefined && amount > size ? 'over' : ''}`}
      data-gauge={name}
      role="group"
      aria-label={label}
    >
      <span ref={emblem}>
        <Art of={art} />
      </span>
      <div title={label}>
        <strong>{t(amount)}</strong>
        {size !== undefined && (
          <>
            <span class="soft"> / {t(size)}</span>
            <div class="granjeros-level">
              <div style={{ width: `${Math.min(1, amount / size) * 100}%` }} />
            </div>
          </>
        )}
      </div>
      {changes > 0 && (
        <i
          key={-changes}
          class={`granjeros-change ${change > 0 ? 'up' : ''}`}
          data-change={`${change > 0 ? '+' : '−'}${t(Math.abs(change))}`}
          aria-hidden="true"
        />
      )}
    </div>
  );
}

function Die({ roll, fresh }: { roll: number | null; fresh: boolean }) {
  const label = t(roll === null ? say('notRolled') : say('roll', { roll }));
  return (
    <span class={fresh ? 'granjeros-die rolled' : 'granjeros-die'} role="img" aria-label={label} title={label}>
      <Art of={itemAt(faces, roll ?? 0)} />
    </span>
  );
}

interface GaugesProps {
  readonly snapshot: Snapshot<GranjerosView>;
  readonly seat: number;
  readonly owner: string;
  readonly children: ComponentChildren;
}

/** Whose farm this is, the turn, and its die or the weather, coins, tank and store. */
export function Gauges({ snapshot: { view, toMove }, seat, owner, children }: GaugesProps) {
  const farm = itemAt(view.farms, seat);
  const { turns } = view.setup;
  const moment = toMove === null ? 'gameOver' : view.turn === turns ? 'lastTurnOf' : 'turnOf';
  return (
    <div class="card granjeros-gauges">
      <SeatToken seat={seat} />
      <div class="grow">
        <h2 title={owner}>{owner}</h2>
        <p class={moment === 'lastTurnOf' ? 'problem' : 'soft'}>{t(say(moment, { turn: view.turn, turns }))}</p>
      </div>
      {isMercado(view) ? (
        <Weather view={view} farm={farm} />
      ) : (
        <Die key={`${seat} ${farm.turn}`} roll={farm.roll} fresh={seat === toMove} />
      )}
      <Gauge name="tank" seat={seat} art={tank} amount={farm.water} size={farm.tankSize} />
      <Gauge name="store" seat={seat} art={barn} amount={farm.store.length} size={farm.storeSize} />
      <Gauge name="coins" seat={seat} art={coin} amount={farm.coins} />
      {children}
    </div>
  );
}

import type { ComponentChildren } from 'preact';
import { t } from '#renderer/kit/session.ts';
import { basket, drop } from '#shared/games/granjeros/art/things.ts';
import { isThirsty } from '#shared/games/granjeros/rules/plots.ts';
import type { Farm } from '#shared/games/granjeros/types.ts';
import { Art } from '../art';
import { say } from '../messages';

interface FieldTabsProps {
  readonly farm: Farm;
  readonly shown: number;
  onShow(field: number): void;
  readonly children: ComponentChildren;
}

/** A button for each field, marked with what is waiting there. */
export function FieldTabs({ farm, shown, onShow, children }: FieldTabsProps) {
  return (
    <div
      class={`granjeros-fields ${farm.fields.length === 1 ? 'single' : ''}`}
      role="group"
      aria-label={t(say('fields'))}
    >
      {farm.fields.map((plots, field) => {
        const inUse = plots.filter(Boolean);
        const thirsty = inUse.filter((plot) => isThirsty(farm, plot)).length;
        const ripe = inUse.filter((plot) => plot?.stage === 'ripe').length;
        const name = t(say('fieldTab', { field: field + 1, thirsty, ripe }));
        return (
          <button
            key={field}
            type="button"
            class="button icon-only"
            aria-label={name}
            title={name}
            aria-pressed={field === shown}
            onClick={() => onShow(field)}
          >
            {field + 1}
            <span>
              {thirsty > 0 && <Art of={drop} />}
              {ripe > 0 && <Art of={basket} />}
            </span>
          </button>
        );
      })}
      {children}
    </div>
  );
}
